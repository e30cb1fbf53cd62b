// Every list of effects in a level, whatever sets it off.
import { memoize } from '../../../base/memoize'
import { briefly, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { changesOf, listsWithin, type Effect } from './effect-kinds'
import type { Level, Power } from './schema'
import { GROUPS, PLACES, type Self } from './whom'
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

/** What the effects and conditions in one place may use. All else is an error, and forms leave it out. */
export interface Allowed {
  self?: Self
  /** The words for `on`. */
  groups: (typeof GROUPS)[number][]
  /** The words for `sections`. */
  places: (typeof PLACES)[number][]
  /** The conditions that are `tacticsOnly`. */
  tacticsOnly: boolean
  extra: boolean
  roll: boolean
}

const scriptsByPath = memoize(
  (level: Level) => new Map(everyScript(level).map((it) => [it.path.join(), it])),
)

/** The names of the weapons and powers that some effect gives. */
export const giftsOf = memoize(
  (level: Level): Set<string> =>
    new Set(changesOf(effectsOf(level)).flatMap((it) => (it.kind === 'gift' ? it.equipment : []))),
)

/** `path` leads to a list of effects or a condition, or to anything within one. */
export function allowedAt(level: Level, path: Path): Allowed {
  const script = scriptsByPath(level).get(path.slice(0, path[0] === 'enemyTypes' ? 5 : 3).join())
  const tacticsOnly = path[2] === 'tactics'
  const self = script?.self ?? (tacticsOnly ? 'it' : path[0] === 'tasks' ? 'the Hero' : undefined)
  const power = script?.source.kind === 'power' ? level.powers![script.source.power] : undefined
  return {
    self,
    groups: GROUPS.filter((it) =>
      it === 'self' ? self : it !== 'target' || script?.target === 'creature',
    ),
    places: PLACES.filter((it) => (it === 'here' ? self : script?.target)),
    tacticsOnly,
    // Otherwise a phase might never end.
    extra: power?.uses !== undefined && !giftsOf(level).has(power.name),
    roll: !path.slice(0, -1).includes('roll'),
  }
}

/** Whether a power may have a `roll`. */
export const canRoll = ({ aim }: Power): boolean => aim === 'hero' || aim === 'enemy'

/** Whether a `give` may name a power. */
export const canBeGiven = ({ then, critical = [] }: Power): boolean =>
  !changesOf([...then, ...critical]).some(({ kind }) => kind === 'extra')
