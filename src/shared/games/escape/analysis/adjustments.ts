// The small changes that tuning may make to a station.
import { LIMITS } from '../../../base/limits'
import { sum } from '../../../base/lists'
import { counted, numberedName } from '../../../base/text'
import { append, setField } from '../../../format/edits'
import {
  mostFirst,
  numberAdjustment,
  toggle,
  usable,
  type Adjustment as AnyAdjustment,
  type Direction,
} from '../../../simulation/adjustments'
import type { Station } from '../engine/station'
import { FIGHT_RANGE } from '../model/numbers'
import { ENEMY_PRESETS } from '../model/presets'
import { MOST_PIECES, TARGET_RANGE, WEAPONS, type ItemKind, type Level } from '../model/schema'
import { piecesOf, without } from './pieces'
import type { Tally } from './tally'

type Adjustment = AnyAdjustment<Level>
type Adjustments = (station: Station, tally: Tally, direction: Direction) => Adjustment[]

const MOST_NEW_POSTS = 4
const MOST_NEW_SUPPLIES = 3

/** The enemies who fight, the most harmful first. */
const foes = ({ level }: Station, { met, hits, kills }: Tally) =>
  mostFirst(
    level.enemies.map((enemy, at) => ({
      ...enemy,
      path: ['enemies', at],
      use: met[at] + hits[at] + 3 * kills[at],
    })),
  )

const oneFewer: Adjustments = (station, tally) =>
  foes(station, tally).map(({ name, path }) =>
    toggle('the number of enemies', name, 1 / station.enemies.length, `Remove ${name}`, () =>
      without(station.level, path),
    ),
  )

/** Beside the Heroes' way rather than on it, where there is such a place, so that it can be passed. */
const oneMore: Adjustments = (station, { visited }) => {
  const { level, layout } = station
  if (level.enemies.length >= LIMITS.enemies) return []
  const [trooper] = ENEMY_PRESETS
  const names = new Set([...level.heroes, ...level.enemies].map(({ name }) => name))
  const name = numberedName(trooper.name, names)
  const passing = (space: number) =>
    Math.max(0, ...layout.beside[space].map((it) => visited[it])) - visited[space] / 2
  return emptySpaces(station, passing, MOST_NEW_POSTS).map((space) => {
    const subject = `a new trooper on space ${space}`
    return toggle(
      'the number of enemies',
      subject,
      1 / (level.enemies.length + 1),
      `Put ${subject}`,
      () => append(level, ['enemies'], { ...trooper, name, space }),
    )
  })
}

const rank: Adjustments = (station, tally, direction) =>
  foes(station, tally)
    .filter(({ boss = false }) => boss === direction < 0)
    .map(({ name, path, boss }) =>
      toggle('bosses', name, 0.3, `Make ${name} ${boss ? 'an ordinary enemy' : 'a boss'}`, () =>
        setField(station.level, [...path, 'boss'], boss ? undefined : true),
      ),
    )

/** An enemy gains the weapon that it lacks, or loses one of two. */
const arms: Adjustments = (station, tally, direction) =>
  foes(station, tally).flatMap(({ name, path, weapons }) => {
    const set = (list: string[]) => () => setField(station.level, [...path, 'weapons'], list)
    const lacking = WEAPONS.filter((it) => !weapons.includes(it))
    if (direction > 0)
      return lacking.map((it) =>
        toggle('enemy weapons', name, 0.3, `Give ${name} a ${it}`, set([...weapons, it])),
      )
    return (lacking.length > 0 ? [] : WEAPONS.toReversed()).map((it) => {
      const rest = weapons.filter((other) => other !== it)
      return toggle('enemy weapons', name, 0.3, `Take the ${it} from ${name}`, set(rest))
    })
  })

const weaponNearer: Adjustments = (station) => {
  const { level, board, items, enemyAt } = station
  const ways = waysBack(station)
  return items.flatMap(({ kind, space }, at): Adjustment[] => {
    if (kind !== 'blaster' && kind !== 'sabre') return []
    const stops = (ways[space] ?? []).filter((it) => enemyAt[it] < 0).map((it) => board.ids[it])
    const apply = (steps: number) => ({
      level: setField(level, ['items', at, 'space'], stops[steps - 1]),
      change: `Move the ${kind} from space ${board.ids[space]} to ${stops[steps - 1]}, nearer the start`,
    })
    const subject = `the place of the ${kind}`
    return [
      {
        kind: 'where weapons lie',
        subject,
        steps: stops.length,
        stepSize: 0.5 / stops.length,
        apply,
      },
    ]
  })
}

const moreSupplies: Adjustments = (station, { hurt }) => {
  const { level, heroes, layout } = station
  const lacking = WEAPONS.filter(
    (weapon) => level.items.filter(({ kind }) => kind === weapon).length < heroes.length,
  )
  const atStart = (kind: ItemKind, most: number): Adjustment => ({
    kind: 'items and droids',
    subject: `more ${kind}s`,
    steps: Math.min(most, MOST_PIECES - level.items.length),
    stepSize: 0.3,
    apply: (steps) => ({
      level: append(
        level,
        ['items'],
        ...Array.from({ length: steps }, () => ({ kind, space: level.start })),
      ),
      change: `Put ${steps === 1 ? `a ${kind}` : counted(steps, kind)} on the start`,
    }),
  })
  const harmNear = (space: number) => sum(layout.inView(space).map((it) => hurt[it.space]))
  const droids = emptySpaces(station, harmNear, Number(level.droids.length < MOST_PIECES))
  return [
    ...lacking.map((weapon) => atStart(weapon, 1)),
    atStart('medpac', MOST_NEW_SUPPLIES),
    atStart('detonator', MOST_NEW_SUPPLIES),
    ...droids.map((space) =>
      toggle(
        'items and droids',
        'another medical droid',
        0.5,
        `Put a medical droid on space ${space}`,
        () => append(level, ['droids'], { space }),
      ),
    ),
  ]
}

const fewerSupplies: Adjustments = ({ level }, tally) => {
  const { items, droids } = piecesOf(level, tally)
  return mostFirst([...items, ...droids]).map(({ name, path }) =>
    toggle('items and droids', `the ${name}`, 0.5, `Remove the ${name}`, () =>
      without(level, path),
    ),
  )
}

const targets: Adjustments = ({ level }, tally, direction) => {
  const { doors, computers, droids } = piecesOf(level, tally)
  const numbers = [
    ...doors.map((it, at) => ({ ...it, field: 'target', value: level.blastDoors[at].target })),
    ...computers.map((it, at) => ({ ...it, field: 'target', value: level.computers[at].target })),
    ...droids.map((it, at) => ({ ...it, field: 'repair', value: level.droids[at].repair })),
  ]
  // One that nobody tries may be worth trying once it is easier.
  return mostFirst(numbers.map((it) => ({ ...it, use: it.use + Number(direction < 0) }))).flatMap(
    ({ name, path, field, value }) => {
      if (value === undefined) return []
      const subject = `the target number of the ${name}`
      const set = (target: number) => setField(level, [...path, field], target)
      return numberAdjustment(
        { kind: 'target numbers', subject, value, range: TARGET_RANGE, reach: 4, set },
        direction,
      )
    },
  )
}

/** The adjustments in that direction: one of each kind first, and within a kind the likeliest to matter. */
export function adjustmentsOf(station: Station, tally: Tally, direction: Direction): Adjustment[] {
  const kinds =
    direction > 0
      ? [oneMore, arms, rank, fewerSupplies, targets]
      : [oneFewer, arms, moreSupplies, weaponNearer, rank, targets]
  return usable(kinds.map((kind) => kind(station, tally, direction)))
}

// Where tuning may put a new piece, or move an old one.
/** By space: the way back to the start, through doors too. Undefined where there is none. */
function waysBack({ board, start }: Station): (number[] | undefined)[] {
  const ways: number[][] = Object.assign([], { [start]: [] })
  const queue = [start]
  for (const from of queue) {
    for (const { to, link, wrongWay } of board.ends[from]) {
      if (ways[to] || wrongWay || board.startingStates[link] === 'blocked') continue
      ways[to] = [from, ...ways[from]]
      queue.push(to)
    }
  }
  return ways
}

/** Spaces with nothing on them, the highest in `worth` first, and none in fighting range of another. */
function emptySpaces(station: Station, worth: (space: number) => number, most: number): string[] {
  const { board, layout, start, controlRoom, ship, enemies, items, droids, computers } = station
  const pieces = [...enemies, ...items, ...droids, ...computers].map(({ space }) => space)
  const taken = new Set([controlRoom, ship, ...pieces])
  const takeAround = (space: number) => {
    let ring = [space]
    for (let distance = 0; distance <= FIGHT_RANGE; distance++) {
      ring.forEach((it) => taken.add(it))
      ring = [...new Set(ring.flatMap((it) => layout.beside[it]))]
    }
  }
  takeAround(start)
  const chosen: string[] = []
  for (const { space } of mostFirst(board.ids.map((_, space) => ({ space, use: worth(space) })))) {
    if (chosen.length === most) break
    if (taken.has(space)) continue
    chosen.push(board.ids[space])
    takeAround(space)
  }
  return chosen
}
