// The numbers in a level's statuses, terrain, powers, events and other rules, which tuning may change.
import { RANGES, type Range } from '../../../base/limits'
import { groupBy } from '../../../base/lists'
import { quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import type { Direction } from '../../../simulation/adjustments'
import { changesOf, EXTRA, type Effect } from '../model/effect-kinds'
import { CHANCE, type Level } from '../model/schema'
import { effectsIn, scriptsOf, type Source } from '../model/scripts'
import { eventName } from '../model/words'
import type { Tally } from './tally'

interface Meaning {
  /** Reads on to the name of what has it. */
  words: string
  range?: Range
  /** Which way a higher number takes the level. Where that depends on whom it falls on, the games tell. */
  raising?: Direction
}

/** By the field's name, wherever it stands. */
const MEANINGS: Record<string, Meaning> = {
  damage: { words: 'the damage of' },
  heal: { words: 'the healing of' },
  resist: { words: 'the resistance of' },
  vulnerable: { words: 'the extra damage under' },
  trap: { words: 'the trap damage of', raising: -1 },
  difficulty: { words: 'the difficulty of clearing', range: RANGES.dice, raising: 1 },
  uses: { words: 'the uses of', raising: -1 },
  extra: { words: 'the extra moves or actions from', range: EXTRA, raising: -1 },
  count: { words: 'the count of the status from' },
  add: { words: 'the tracker’s rise from', raising: 1 },
  chance: { words: 'the chance in six of', range: CHANCE },
  delay: { words: 'the delay of' },
  every: { words: 'the rounds between repeats of' },
  round: { words: 'the first round of' },
  rounds: { words: 'the rounds to survive in', raising: 1 },
}

/** Something with fields, of which any in `MEANINGS` can be tuned. */
interface Holder {
  kind: string
  name: string
  path: Path
  fields: object | undefined
  /** How often it came into play, where that is counted. */
  use?: number
}

const KINDS: Record<Source['kind'], string> = {
  event: 'events and waves',
  task: 'what tasks do',
  power: 'powers',
  weapon: 'what hits do',
  attack: 'what hits do',
  tactic: 'tactics',
}

/** With a count of 1 spelt out, and without the numbers that are a script's own bookkeeping. */
function fieldsOf({ statuses = [], trackers }: Level, effect: Effect): object | undefined {
  if ('tracker' in effect)
    return trackers.some((it) => it.name === effect.tracker && it.limit) ? effect : undefined
  if (!('status' in effect)) return effect
  const { lasts = 'always' } = statuses.find(({ name }) => name === effect.status) ?? {}
  return lasts === 'always' ? undefined : { count: 1, ...effect }
}

function holdersIn(level: Level, { fired, powerUses }: Tally): Holder[] {
  const { statuses = [], terrain = [], powers = [], events, enemyTypes, objectives } = level
  const useOf = (source: Source) =>
    source.kind === 'event'
      ? fired[source.event]
      : source.kind === 'power'
        ? powerUses[source.power]
        : 0
  return [
    ...objectives.map((fields, at) => {
      const name = objectives.length > 1 ? `objective ${at + 1}` : 'the objective'
      return { kind: 'time limits', name, path: ['objectives', at], fields }
    }),
    ...statuses.map((fields, at) => {
      return { kind: 'statuses', name: quoted(fields.name), path: ['statuses', at], fields }
    }),
    ...terrain.flatMap((fields, at) => {
      const holder = { kind: 'terrain', name: quoted(fields.name), path: ['terrain', at], fields }
      return [holder, { ...holder, path: [...holder.path, 'clear'], fields: fields.clear }]
    }),
    ...powers.map((fields, at) => {
      const name = `the power ${fields.name}`
      return { kind: KINDS.power, name, path: ['powers', at], fields, use: powerUses[at] }
    }),
    ...events.flatMap((event, at) => {
      if (changesOf(event.then).every(({ kind }) => kind === 'story')) return []
      const name = `the event ${quoted(eventName(event, at))}`
      const holder = { kind: KINDS.event, name, path: ['events', at], use: fired[at] }
      return [
        { ...holder, fields: event.repeat ? { every: 1, ...event } : event },
        { ...holder, path: [...holder.path, 'when'], fields: event.when },
      ]
    }),
    ...enemyTypes.flatMap(({ name, tactics = [] }, type) =>
      tactics.map((fields, at) => {
        const path = ['enemyTypes', type, 'tactics', at]
        return { kind: KINDS.tactic, name: `tactic ${at + 1} of ${name}`, path, fields }
      }),
    ),
    ...scriptsOf(level).flatMap(({ source, owner, effects, path }) =>
      effectsIn(effects, path).map(({ effect, path }) => {
        const fields = fieldsOf(level, effect)
        return { kind: KINDS[source.kind], name: owner, path, fields, use: useOf(source) }
      }),
    ),
  ]
}

/** Those that are in use: tuning does not give a rule something that it lacked, or take that away. */
export function scriptNumbers(level: Level, tally: Tally) {
  const numbers = holdersIn(level, tally).flatMap(({ kind, name, path, fields = {}, use = 0 }) =>
    Object.entries(MEANINGS).flatMap(([key, { words, range = RANGES.amount, raising }]) => {
      const value = (fields as Record<string, unknown>)[key]
      if (typeof value !== 'number' || value < range.min) return []
      const subject = `${words} ${name}`
      return { kind, subject, path: [...path, key], value, range, raising, use: 1 + use }
    }),
  )
  return [...groupBy(numbers, ({ subject }) => subject).values()].flatMap((namesakes) =>
    namesakes.map((it, at) =>
      namesakes.length > 1
        ? { ...it, subject: `${it.subject} (${at + 1} of ${namesakes.length})` }
        : it,
    ),
  )
}
