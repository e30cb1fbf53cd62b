// What of a level can come into a game. The map, the sheet and the cut-outs show only that.
import { memoize, memoizeLatest } from '../../../base/memoize'
import { linkKey } from '../../../map/letters'
import type { LinkState } from '../../../map/schema'
import { changesOf, type Change, type ChangeOf } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import { effectsOf, giftsOf, scriptsOf, type Source } from '../model/scripts'

/** A change, and the most times that it can be made in a game. */
export type Made<Of = Change> = Of & { source: Source; owner: string; times: number }

const named = <Entry extends { name: string }>(list: Entry[] | undefined, names: Set<string>) =>
  (list ?? []).filter(({ name }) => names.has(name))

/** The level with only the weapons, powers, enemy types, statuses and terrain that a game can meet. */
export const inPlay = memoize((level: Level): Level => {
  const friends = [...level.heroes, ...level.allies]
  const equipment = new Set(friends.flatMap((it) => [it.weapons ?? [], it.powers ?? []].flat()))
  const types = new Set(level.enemies.map(({ type }) => type))
  const holders = [...friends, ...named(level.enemyTypes, types)]
  const statuses = new Set(holders.flatMap((it) => it.statuses ?? []))
  const terrain = new Set(level.terrain?.flatMap((it) => (it.sections?.length ? it.name : [])))
  // A gift or a new type has effects of its own.
  for (;;) {
    const before = equipment.size + types.size
    const met = {
      ...level,
      weapons: named(level.weapons, equipment),
      powers: named(level.powers, equipment),
      enemyTypes: named(level.enemyTypes, types),
    }
    for (const change of changesOf(effectsOf(met))) {
      if (change.kind === 'gift') equipment.add(change.equipment)
      else if (change.kind === 'type') types.add(change.type)
      else if (change.kind === 'status') statuses.add(change.status)
      else if (change.kind === 'terrain' && change.isPlaced) terrain.add(change.terrain)
    }
    if (equipment.size + types.size === before)
      return {
        ...met,
        statuses: named(level.statuses, statuses),
        terrain: named(level.terrain, terrain),
      }
  }
})

function timesOf(source: Source, level: Level): number {
  const spent = ({ name, uses = Infinity }: { name: string; uses?: number }) => {
    if (giftsOf(level).has(name)) return Infinity
    const friends = [...level.heroes, ...level.allies]
    return uses * friends.filter((it) => [it.weapons, it.powers].flat().includes(name)).length
  }
  switch (source.kind) {
    case 'event':
      return level.events[source.event].repeat ? Infinity : 1
    case 'task':
      return source.key === 'then' && !level.tasks[source.task].repeat ? 1 : Infinity
    case 'power':
      return spent(level.powers![source.power])
    case 'weapon':
      return source.key === 'onUse' ? spent(level.weapons[source.weapon]) : Infinity
    default:
      return Infinity
  }
}

const RULES = ['weapons', 'powers', 'heroes', 'allies', 'enemyTypes', 'enemies', 'tasks'] as const

/** A drag changes none of the rules, so what they do is kept from one frame to the next. */
function byRules<Result>(work: (level: Level) => Result) {
  const keeperOf = memoize<Level['events'], (...lists: unknown[]) => { result?: Result }>(() =>
    memoizeLatest(() => ({})),
  )
  return (level: Level): Result =>
    (keeperOf(level.events)(...RULES.map((key) => level[key])).result ??= work(level))
}

const allMade = byRules((whole): Made[] => {
  const level = inPlay(whole)
  return scriptsOf(level).flatMap(({ source, owner, effects }) => {
    const times = timesOf(source, level)
    return changesOf(effects).map((change) => ({ ...change, source, owner, times }))
  })
})

/** The changes of one kind that a game can make, whatever sets them off. */
export const madeIn = <Kind extends Change['kind']>(level: Level, kind: Kind) =>
  allMade(level).filter((it): it is Made & ChangeOf<Kind> => it.kind === kind)

/** The keys of the links that can be put into one of those states. */
export const linksMade = (level: Level, ...states: LinkState[]): Set<string> =>
  new Set(
    madeIn(level, 'link').flatMap((it) => (states.includes(it.state) ? linkKey(it.between) : [])),
  )

/** As `linksMade`, but a secret event must not give itself away. */
export const linksSeenToChange = byRules((level) => {
  const open = { ...level, events: level.events.filter(({ secret }) => !secret) }
  return { all: linksMade(open, 'open', 'closed', 'blocked'), opened: linksMade(open, 'open') }
})

/** The names of the reserves that only a wave calls, and so arrive wherever it says. */
export const sparesOf = byRules((level): Set<string> => {
  const waved = new Set(madeIn(level, 'wave').map(({ type }) => type))
  const called = new Set(madeIn(level, 'call').map(({ creature }) => creature))
  return new Set(
    level.enemies.flatMap(({ name, type, reserve }) =>
      reserve && waved.has(type) && !called.has(name) ? name : [],
    ),
  )
})
