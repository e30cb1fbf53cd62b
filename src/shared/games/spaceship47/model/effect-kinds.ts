// What makes each kind of effect what it is. Its rule is in engine/effects.ts.
import * as z from 'zod'
import { RANGES } from '../../../base/limits'
import { unique } from '../../../base/lists'
import { counted, listed, quoted } from '../../../base/text'
import { fields, must, none, oneOf, optionByKey, whole } from '../../../format/fields'
import type { Path } from '../../../format/path'
import { linkKey } from '../../../map/letters'
import { LINK_STATES, sectionPair, type LinkState } from '../../../map/schema'
import { condition, conditionText, type Condition } from './condition-kinds'
import { COUNT, keyList, nameList, type Named } from './script-fields'
import {
  doing,
  namedInWhere,
  namedInWhom,
  where,
  whereText,
  whom,
  type Self,
  type Where,
  type Whom,
} from './whom'

/** As a file has them. Each is known by the key that is its kind. */
export interface Effects {
  say: { say: string }
  spawn: { spawn: string }
  wave: { wave: string; section: string }
  remove: { remove: string }
  link: { link: [string, string]; state: LinkState }
  damage: { damage: number } & Whom
  heal: { heal: number } & Whom
  status: { status: string; count?: number } & Whom
  cure: { cure: string[] } & Whom
  moveTo: { moveTo: string } & Whom
  give: { give: string } & Whom
  become: { become: string } & Whom
  extra: { extra: number } & Whom
  place: { place: string; sections: Where }
  clear: { clear: string; sections: Where }
  tracker: { tracker: string; add: number }
  win: { win: string }
  lose: { lose: string }
  if: { if: Condition; then: Effect[] }
  roll: { roll: Effect[][] }
}

export type EffectKind = keyof Effects
export type Effect = Effects[EffectKind]

/** What an effect does to a game. The checks, the bots and the sheet go by this, not by its kind. */
export type Change = (
  | { kind: 'story'; text: string }
  | { kind: 'call'; creature: string }
  | { kind: 'wave'; type: string; section: string }
  | { kind: 'defeat'; creature: string }
  | { kind: 'link'; between: [string, string]; state: LinkState }
  | { kind: 'damage'; whom: Whom; amount: number }
  | { kind: 'healing'; whom: Whom; amount: number }
  | { kind: 'status'; whom: Whom; status: string; count: number }
  | { kind: 'cure'; whom: Whom; statuses: string[] }
  | { kind: 'move'; whom: Whom; section: string }
  | { kind: 'gift'; whom: Whom; equipment: string }
  | { kind: 'type'; whom: Whom; type: string }
  | { kind: 'extra'; whom: Whom; count: number }
  | { kind: 'terrain'; terrain: string; sections: Where; isPlaced: boolean }
  | { kind: 'tracker'; tracker: string; add: number }
  | { kind: 'win'; text: string }
  | { kind: 'loss'; text: string }
) & {
  /** Within an `if`, it happens only when all of these hold. */
  conditions?: Condition[]
  /** Within a `roll`, how likely it is. */
  chance?: number
}

export type ChangeOf<Kind> = Extract<Change, { kind: Kind }>

interface EffectTraits<Of> {
  schema: z.ZodType<Of>
  /** Reads on from a colon. */
  text(effect: Of, self: Self): string
  /** Not those of the conditions and effects within it. */
  names(effect: Of): Named[]
  changes(effect: Of): Change[]
  /** The lists of effects within it, and the keys that lead to each. */
  lists?(effect: Of): [Effect[], ...Path][]
}

export const EXTRA = { min: 1, max: 3 }
export const TABLE_ROWS = { min: 2, max: 12 }
const amount = whole(RANGES.amount)
const nested = z.array(z.lazy((): z.ZodType<Effect> => effect))
const rows = must(`must have ${TABLE_ROWS.min} to ${TABLE_ROWS.max} lists of effects`)

const onCreatures = <Shape extends z.ZodRawShape>(shape: Shape) =>
  fields({ ...shape, ...whom })
    .refine((it) => 'on' in it || 'sections' in it, must('must have `on` or `sections`'))
    // A JSON Schema cannot see the test above.
    .meta({ anyOf: [{ required: ['on'] }, { required: ['sections'] }] })
const whomOf = ({ on, sections }: Whom): Whom => (on ? { on } : { sections })

/** In brackets where there are several, so that it is clear where they end. */
const groupText = (effects: Effect[], self: Self) =>
  effects.length > 1 ? `(${effectsText(effects, self)})` : effectsText(effects, self)

export const TRACKER_CHANGE = { min: -COUNT.max, max: COUNT.max }

/** How the game's twelve-sided die picks one of that many rows. */
export function dieFor(count: number): { sides: number; faces: string[] } {
  const [sides, each] = [12, Math.floor(12 / count)]
  const faces = Array.from({ length: count }, (_, row) =>
    each > 1 ? `${row * each + 1}–${(row + 1) * each}` : `${row + 1}`,
  )
  return { sides, faces }
}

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
  wave: {
    schema: fields({ wave: z.string(), section: z.string() }),
    text: ({ wave, section }) => `a spare ${wave} arrives in ${section}`,
    names: ({ wave, section }) => [
      ['enemyType', wave, 'wave'],
      ['section', section, 'section'],
    ],
    changes: ({ wave, section }) => [{ kind: 'wave', type: wave, section }],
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
    schema: onCreatures({ damage: amount }),
    text: (it, self) => `${doing(it, self, 'take')} ${it.damage} damage`,
    names: namedInWhom,
    changes: (it) => [{ kind: 'damage', whom: whomOf(it), amount: it.damage }],
  },
  heal: {
    schema: onCreatures({ heal: amount }),
    text: ({ heal, on, sections = [] }, self) =>
      `${on ? doing({ on }, self, 'regain') : `Heroes in ${whereText(sections, self)} regain`} ${heal} health`,
    names: namedInWhom,
    changes: (it) => [{ kind: 'healing', whom: whomOf(it), amount: it.heal }],
  },
  status: {
    schema: onCreatures({ status: z.string(), count: amount.optional() }),
    text: ({ status, count = 1, ...it }, self) =>
      `${doing(it, self, 'gain')} ${status}${count > 1 ? ` ×${count}` : ''}`,
    names: (it) => [['status', it.status, 'status'], ...namedInWhom(it)],
    changes: (it) => [
      { kind: 'status', whom: whomOf(it), status: it.status, count: it.count ?? 1 },
    ],
  },
  cure: {
    schema: onCreatures({ cure: nameList }),
    text: (it, self) =>
      `${doing(it, self, 'lose')} ${listed(unique(it.cure)) || '(no status chosen)'}`,
    names: (it) => [['status', it.cure, 'cure'], ...namedInWhom(it)],
    changes: (it) => [{ kind: 'cure', whom: whomOf(it), statuses: it.cure }],
  },
  moveTo: {
    schema: onCreatures({ moveTo: z.string() }),
    text: (it, self) => `${doing(it, self, 'move')} to ${it.moveTo}, if there is room`,
    names: (it) => [['section', it.moveTo, 'moveTo'], ...namedInWhom(it)],
    changes: (it) => [{ kind: 'move', whom: whomOf(it), section: it.moveTo }],
  },
  give: {
    schema: onCreatures({ give: z.string() }),
    text: (it, self) => `${doing(it, self, 'get')} ${it.give}`,
    names: (it) => [['equipment', it.give, 'give'], ...namedInWhom(it)],
    changes: (it) => [{ kind: 'gift', whom: whomOf(it), equipment: it.give }],
  },
  become: {
    schema: onCreatures({ become: z.string() }),
    text: (it, self) => `${doing(it, self, 'become')} ${it.become}`,
    names: (it) => [['enemyType', it.become, 'become'], ...namedInWhom(it)],
    changes: (it) => [{ kind: 'type', whom: whomOf(it), type: it.become }],
  },
  extra: {
    schema: onCreatures({ extra: whole(EXTRA) }),
    text: (it, self) =>
      `${doing(it, self, 'get')} ${counted(it.extra, 'more move or action', 'more moves or actions')} in this phase`,
    names: namedInWhom,
    changes: (it) => [{ kind: 'extra', whom: whomOf(it), count: it.extra }],
  },
  place: {
    schema: fields({ place: z.string(), sections: where }),
    text: ({ place, sections }, self) => `put ${place} in ${whereText(sections, self)}`,
    names: ({ place, sections }) => [['terrain', place, 'place'], ...namedInWhere(sections)],
    changes: ({ place, sections }) => [
      { kind: 'terrain', terrain: place, sections, isPlaced: true },
    ],
  },
  clear: {
    schema: fields({ clear: z.string(), sections: where }),
    text: ({ clear, sections }, self) => `take ${clear} off ${whereText(sections, self)}`,
    names: ({ clear, sections }) => [['terrain', clear, 'clear'], ...namedInWhere(sections)],
    changes: ({ clear, sections }) => [
      { kind: 'terrain', terrain: clear, sections, isPlaced: false },
    ],
  },
  tracker: {
    schema: fields({ tracker: z.string(), add: whole(TRACKER_CHANGE) }),
    text: ({ tracker, add }) => `${tracker} ${add < 0 ? 'falls' : 'rises'} by ${Math.abs(add)}`,
    names: ({ tracker }) => [['tracker', tracker, 'tracker']],
    changes: ({ tracker, add }) => [{ kind: 'tracker', tracker, add }],
  },
  win: {
    schema: fields({ win: z.string() }),
    text: ({ win }) => `the game is won${win ? `: ${quoted(win)}` : ''}`,
    names: none,
    changes: ({ win }) => [{ kind: 'win', text: win }],
  },
  lose: {
    schema: fields({ lose: z.string() }),
    text: ({ lose }) => `the game is lost${lose ? `: ${quoted(lose)}` : ''}`,
    names: none,
    changes: ({ lose }) => [{ kind: 'loss', text: lose }],
  },
  if: {
    schema: fields({ if: condition, then: nested }),
    text: (it, self) => `if ${conditionText(it.if, self)}, ${groupText(it.then, self)}`,
    names: none,
    changes: (it) =>
      changesOf(it.then).map((change) => ({
        ...change,
        conditions: [it.if, ...(change.conditions ?? [])],
      })),
    lists: ({ then }) => [[then, 'then']],
  },
  roll: {
    schema: fields({ roll: z.array(nested).min(TABLE_ROWS.min, rows).max(TABLE_ROWS.max, rows) }),
    text({ roll }, self) {
      const { sides, faces } = dieFor(roll.length)
      const results = roll.map((effects, row) => `on ${faces[row]}, ${groupText(effects, self)}`)
      const again = sides % roll.length === 0 ? '' : '; on more, roll again'
      return `roll a d${sides} [${results.join('; ')}${again}]`
    },
    names: none,
    changes: ({ roll }) =>
      changesOf(roll.flat()).map((change) => ({
        ...change,
        chance: (change.chance ?? 1) / roll.length,
      })),
    lists: ({ roll }) => roll.map((effects, row) => [effects, 'roll', row]),
  },
}

export const EFFECT_KINDS = Object.keys(EFFECT_TRAITS) as EffectKind[]

export const effect: z.ZodType<Effect> = oneOf(
  EFFECT_KINDS.map((kind) => EFFECT_TRAITS[kind].schema),
  (value) =>
    optionByKey<(typeof EFFECT_TRAITS)[EffectKind]>(EFFECT_TRAITS, value)?.schema ??
    `must have exactly one of ${keyList(EFFECT_KINDS)}`,
)

export const effectKindOf = (effect: Effect): EffectKind =>
  EFFECT_KINDS.find((kind) => kind in effect)!

const traitsOf = (effect: Effect): EffectTraits<Effect> => EFFECT_TRAITS[effectKindOf(effect)]

export const effectText = (effect: Effect, self: Self = 'it'): string =>
  traitsOf(effect).text(effect, self)

export const effectsText = (effects: readonly Effect[], self: Self = 'it'): string =>
  effects.map((effect) => effectText(effect, self)).join('; ') || 'nothing happens'

export const listsWithin = (effect: Effect): [Effect[], ...Path][] =>
  traitsOf(effect).lists?.(effect) ?? []

export const conditionWithin = (effect: Effect): Condition | undefined =>
  effectKindOf(effect) === 'if' ? (effect as Effects['if']).if : undefined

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
