// Every list of effects in a level, whatever sets it off.
import { briefly, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { listsWithin, type Effect } from './effect-kinds'
import type { Level } from './schema'
import type { Self } from './whom'
import { eventName } from './words'

/** What holds a list. Each number is a place in the level's own list. */
export type Source =
  | { kind: 'event'; event: number }
  | { kind: 'task'; task: number; key: 'then' | 'onFailure' }
  | { kind: 'power'; power: number; key: 'then' | 'critical' }
  | { kind: 'weapon'; weapon: number; key: 'onHit' | 'onUse' }
  | { kind: 'attack'; type: number; attack: number }
  | { kind: 'tactic'; type: number; tactic: number }

export interface Script {
  source: Source
  /** Of the list. */
  path: Path
  effects: Effect[]
  /** As in "the task “Hack”". */
  owner: string
  /** Absent where "self" and "here" mean nothing. */
  self?: Self
  /** What "target" is, if anything. */
  target?: 'creature' | 'section'
}

/** With the lists that are absent too, as empty ones, so that a form can ask what its list may hold. */
export function everyScript({ weapons, powers = [], enemyTypes, tasks, events }: Level): Script[] {
  const scripts: Script[] = []
  const add = (
    source: Source,
    path: Path,
    effects: Effect[] = [],
    rest: Pick<Script, 'owner' | 'self' | 'target'>,
  ) => scripts.push({ source, path, effects, ...rest })
  weapons.forEach((it, weapon) => {
    for (const key of ['onHit', 'onUse'] as const) {
      const target = key === 'onHit' ? 'creature' : undefined
      add({ kind: 'weapon', weapon, key }, ['weapons', weapon, key], it[key], {
        owner: `the weapon ${briefly(it.name)}`,
        self: 'the Hero',
        target,
      })
    }
  })
  powers.forEach((it, power) => {
    const target = (
      { self: undefined, hero: 'creature', enemy: 'creature', section: 'section' } as const
    )[it.aim ?? 'self']
    for (const key of ['then', 'critical'] as const)
      add({ kind: 'power', power, key }, ['powers', power, key], it[key], {
        owner: `the power ${briefly(it.name)}`,
        self: 'the Hero',
        target,
      })
  })
  enemyTypes.forEach(({ name, attacks = [], tactics = [] }, type) => {
    attacks.forEach((it, attack) =>
      add(
        { kind: 'attack', type, attack },
        ['enemyTypes', type, 'attacks', attack, 'onHit'],
        it.onHit,
        { owner: `the ${briefly(it.name)} of ${briefly(name)}`, self: 'it', target: 'creature' },
      ),
    )
    tactics.forEach((it, tactic) =>
      add(
        { kind: 'tactic', type, tactic },
        ['enemyTypes', type, 'tactics', tactic, 'then'],
        it.then,
        { owner: `tactic ${tactic + 1} of ${briefly(name)}`, self: 'it' },
      ),
    )
  })
  tasks.forEach((it, task) => {
    for (const key of ['then', 'onFailure'] as const)
      add({ kind: 'task', task, key }, ['tasks', task, key], it[key], {
        owner: `the task ${quoted(briefly(it.name))}`,
        self: 'the Hero',
      })
  })
  events.forEach((it, event) =>
    add({ kind: 'event', event }, ['events', event, 'then'], it.then, {
      owner: `the event ${quoted(eventName(it, event))}`,
    }),
  )
  return scripts
}

export const scriptsOf = (level: Level): Script[] =>
  everyScript(level).filter(({ effects }) => effects.length > 0)

/** Each effect of a list, and those within it however deep, with its path. */
export const effectsIn = (
  effects: readonly Effect[],
  path: Path = [],
): { effect: Effect; path: Path }[] =>
  effects.flatMap((effect, at) => [
    { effect, path: [...path, at] },
    ...listsWithin(effect).flatMap(([list, ...keys]) => effectsIn(list, [...path, at, ...keys])),
  ])

/** Every effect of a level, in one list. Those within an `if` or a `roll` stay within it. */
export const effectsOf = (level: Level): Effect[] =>
  scriptsOf(level).flatMap(({ effects }) => effects)
