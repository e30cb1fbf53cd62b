// What makes each kind of effect what it is. Its rule is in engine/effects.ts.
import * as z from 'zod'
import { RANGES } from '../../../base/limits'
import { quoted } from '../../../base/text'
import { fields, none, oneOf, optionByKey, whole } from '../../../format/fields'
import { linkKey } from '../../../map/letters'
import { LINK_STATES, sectionPair, type LinkState } from '../../../map/schema'
import { allOf, COUNT, keyList, nameList, type Named } from './script-fields'

/** As a file has them. Each is known by the key that is its kind. */
export interface Effects {
  say: { say: string }
  spawn: { spawn: string }
  remove: { remove: string }
  link: { link: [string, string]; state: LinkState }
  damage: { damage: number; sections: string[] }
  heal: { heal: number; sections: string[] }
  tracker: { tracker: string; add: number }
  lose: { lose: string }
}

export type EffectKind = keyof Effects
export type Effect = Effects[EffectKind]

/** What an effect does to a game. The checks, the bots and the sheet go by this, not by its kind. */
export type Change =
  | { kind: 'story'; text: string }
  | { kind: 'call'; creature: string }
  | { kind: 'defeat'; creature: string }
  | { kind: 'link'; between: [string, string]; state: LinkState }
  | { kind: 'damage'; sections: string[]; amount: number }
  | { kind: 'healing'; sections: string[]; amount: number }
  | { kind: 'tracker'; tracker: string; add: number }
  | { kind: 'loss'; text: string }

export type ChangeOf<Kind> = Extract<Change, { kind: Kind }>

interface EffectTraits<Of> {
  schema: z.ZodType<Of>
  /** Reads on from a colon. */
  text(effect: Of): string
  names(effect: Of): Named[]
  changes(effect: Of): Change[]
}

export const TRACKER_CHANGE = { min: -COUNT.max, max: COUNT.max }

const EFFECT_TRAITS: { [Kind in EffectKind]: EffectTraits<Effects[Kind]> } = {
  say: {
    schema: fields({ say: z.string() }),
    text: ({ say }) => `read out ${quoted(say)}`,
    names: none,
    changes: ({ say }) => [{ kind: 'story', text: say }],
  },
  spawn: {
    schema: fields({ spawn: z.string() }),
    text: ({ spawn }) => `${spawn} arrives`,
    names: ({ spawn }) => [['creature', spawn, 'spawn']],
    changes: ({ spawn }) => [{ kind: 'call', creature: spawn }],
  },
  remove: {
    schema: fields({ remove: z.string() }),
    text: ({ remove }) => `${remove} is removed`,
    names: ({ remove }) => [['creature', remove, 'remove']],
    changes: ({ remove }) => [{ kind: 'defeat', creature: remove }],
  },
  link: {
    schema: fields({ link: sectionPair, state: z.enum(LINK_STATES) }),
    text: ({ link, state }) => linkStateText(link, state),
    names: ({ link }) => [
      ['section', link[0], 'link', 0],
      ['section', link[1], 'link', 1],
      ['link', linkKey(link), 'link'],
    ],
    changes: ({ link, state }) => [{ kind: 'link', between: link, state }],
  },
  damage: {
    schema: fields({ damage: whole(RANGES.amount), sections: nameList }),
    text: ({ damage, sections }) => `everyone in ${allOf(sections)} takes ${damage} damage`,
    names: ({ sections }) => [['section', sections, 'sections']],
    changes: ({ damage, sections }) => [{ kind: 'damage', sections, amount: damage }],
  },
  heal: {
    schema: fields({ heal: whole(RANGES.amount), sections: nameList }),
    text: ({ heal, sections }) => `Heroes in ${allOf(sections)} regain ${heal} health`,
    names: ({ sections }) => [['section', sections, 'sections']],
    changes: ({ heal, sections }) => [{ kind: 'healing', sections, amount: heal }],
  },
  tracker: {
    schema: fields({ tracker: z.string(), add: whole(TRACKER_CHANGE) }),
    text: ({ tracker, add }) => `${tracker} ${add < 0 ? 'falls' : 'rises'} by ${Math.abs(add)}`,
    names: ({ tracker }) => [['tracker', tracker, 'tracker']],
    changes: ({ tracker, add }) => [{ kind: 'tracker', tracker, add }],
  },
  lose: {
    schema: fields({ lose: z.string() }),
    text: ({ lose }) => `the game is lost${lose ? `: ${quoted(lose)}` : ''}`,
    names: none,
    changes: ({ lose }) => [{ kind: 'loss', text: lose }],
  },
}

export const EFFECT_KINDS = Object.keys(EFFECT_TRAITS) as EffectKind[]

export const effect = oneOf(
  EFFECT_KINDS.map((kind) => EFFECT_TRAITS[kind].schema),
  (value) =>
    optionByKey<(typeof EFFECT_TRAITS)[EffectKind]>(EFFECT_TRAITS, value)?.schema ??
    `must have exactly one of ${keyList(EFFECT_KINDS)}`,
)

export const effectKindOf = (effect: Effect): EffectKind =>
  EFFECT_KINDS.find((kind) => kind in effect)!

const traitsOf = (effect: Effect): EffectTraits<Effect> => EFFECT_TRAITS[effectKindOf(effect)]

export const effectText = (effect: Effect): string => traitsOf(effect).text(effect)

export const namedInEffect = (effect: Effect): Named[] => traitsOf(effect).names(effect)

export const changesOf = (effects: readonly Effect[]): Change[] =>
  effects.flatMap((effect) => traitsOf(effect).changes(effect))

/** The changes of one kind that those events make. */
export const changesIn = <Kind extends Change['kind']>(
  events: readonly { then: Effect[] }[],
  kind: Kind,
): ChangeOf<Kind>[] =>
  changesOf(events.flatMap(({ then }) => then)).filter(
    (change): change is ChangeOf<Kind> => change.kind === kind,
  )

export const losesGame = (event: { then: Effect[] }): boolean =>
  changesIn([event], 'loss').length > 0

/** The names of those whom the events call. */
export const calledBy = (events: readonly { then: Effect[] }[]): Set<string> =>
  new Set(changesIn(events, 'call').map(({ creature }) => creature))

/** The keys of the links that the events put into one of those states. */
export const linksSetBy = (
  events: readonly { then: Effect[] }[],
  ...states: LinkState[]
): Set<string> =>
  new Set(
    changesIn(events, 'link').flatMap((it) =>
      states.includes(it.state) ? linkKey(it.between) : [],
    ),
  )

export function linkStateText(pair: readonly [string, string], state: LinkState): string {
  const change = { open: 'opens', closed: 'closes', blocked: 'is blocked' }[state]
  return `the link ${linkKey(pair)} ${change}`
}
