// The small changes that tuning may make to a level.
import { LIMITS, RANGES, type Range } from '../../../base/limits'
import { groupBy } from '../../../base/lists'
import { quoted } from '../../../base/text'
import { setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { linkKey } from '../../../map/letters'
import {
  mostFirst,
  numberAdjustment,
  toggle,
  usable,
  type Adjustment as AnyAdjustment,
  type Direction,
} from '../../../simulation/adjustments'
import { creaturePath, freeSpaces, placeEnemy } from '../edits/creatures'
import { roundTracker } from '../edits/round-limit'
import { isCalledRounds } from '../model/words'
import type { Mission } from '../engine/game'
import type { Level } from '../model/schema'
import { scriptNumbers } from './script-numbers'
import type { Tally } from './tally'
import { withoutOnly } from './what-ifs'

type Adjustment = AnyAdjustment<Level>
type Adjustments = (mission: Mission, tally: Tally, direction: Direction) => Adjustment[]

const KINDS = { health: 'enemy health', enemies: 'the number of enemies' }

const setting = (level: Level, path: Path) => (value: number) => setField(level, path, value)

/** The enemies who take part, the most involved in the fighting first. */
function foes({ creatures, enemies, heroCount }: Mission, { dealt, taken }: Tally) {
  return mostFirst(
    enemies.map(({ type }, at) => {
      const number = heroCount + at
      return { ...creatures[number], type, use: 1 + dealt[number] + taken[number] }
    }),
  )
}

function types(mission: Mission, tally: Tally) {
  const { enemyTypes } = mission.level
  const all = foes(mission, tally)
  return mostFirst(
    enemyTypes.map((type, at) => ({
      type,
      path: ['enemyTypes', at],
      use: all.reduce((total, foe) => total + (foe.type === type ? foe.use : 0), 0),
    })),
  )
}

const health: Adjustments = (mission, tally, direction) =>
  types(mission, tally).map(({ type: { name, health: value }, path }) => {
    const [subject, reach] = [`the health of ${name}`, Math.max(4, value)]
    const set = setting(mission.level, [...path, 'health'])
    return numberAdjustment(
      { kind: KINDS.health, subject, value, range: RANGES.amount, reach, set },
      direction,
    )
  })

const attacks =
  (field: 'strength' | 'damage', range: Range, reach: number): Adjustments =>
  (mission, tally, direction) =>
    types(mission, tally).flatMap(({ type, path }) =>
      (type.attacks ?? []).map(({ name, [field]: value }, at) => {
        const subject = `the ${field} of ${type.name}’s ${name}`
        const set = setting(mission.level, [...path, 'attacks', at, field])
        const kind = `the ${field} of attacks`
        return numberAdjustment({ kind, subject, value, range, reach, set }, direction)
      }),
    )

const clock: Adjustments = ({ level }, _, direction) =>
  level.trackers.flatMap((tracker, at) => {
    const { name, limit: value, perRound } = tracker
    if (value === undefined || !perRound) return []
    const isRounds = perRound === 1 && isCalledRounds(tracker) && tracker === roundTracker(level)
    const subject = isRounds ? 'the round limit' : `the limit of ${quoted(name)}`
    const [set, reach] = [setting(level, ['trackers', at, 'limit']), Math.max(4, value)]
    return numberAdjustment(
      { kind: 'time limits', subject, value, range: RANGES.amount, reach, set },
      -direction,
    )
  })

const difficulties: Adjustments = (
  { level },
  { completed, crossings, failedCrossings },
  direction,
) => {
  const tasks = level.tasks.map(({ name, difficulty }, at) => ({
    subject: `the difficulty of ${quoted(name)}`,
    value: difficulty,
    set: setting(level, ['tasks', at, 'difficulty']),
    use: 1 + completed[at],
  }))
  const links = level.map.links.map(({ between, physique = 0 }, at) => ({
    subject: `the difficulty of ${linkKey(between)}`,
    value: physique,
    set: setting(level, ['map', 'links', at, 'physique']),
    use: physique && crossings[at] + failedCrossings[at],
  }))
  return mostFirst([...tasks, ...links]).map((it) =>
    numberAdjustment({ ...it, kind: 'difficulties', range: RANGES.dice, reach: 4 }, direction),
  )
}

/** A list for each kind. A number that might help either side is tried both ways. */
function scripts({ level }: Mission, tally: Tally, direction: Direction): Adjustment[][] {
  const all = mostFirst(scriptNumbers(level, tally)).flatMap(({ raising, path, ...number }) => {
    const reach = Math.max(2, Math.ceil(number.value / 2))
    return (raising ? [raising * direction] : [direction, -direction]).map((way) =>
      numberAdjustment({ ...number, reach, set: setting(level, path) }, way),
    )
  })
  return [...groupBy(all, ({ kind }) => kind).values()]
}

/** Only so many enemies are considered, since each means a copy of the level. */
const MOST_FOES = 8

const oneFewer: Adjustments = (mission, tally) =>
  foes(mission, tally)
    .slice(0, MOST_FOES)
    .flatMap(({ name }) => {
      const level = withoutOnly(mission.level, creaturePath(mission.level, name)!)
      if (!level) return []
      const size = 1 / mission.enemies.length
      return toggle(KINDS.enemies, `enemy ${name}`, size, `Remove ${name}`, () => level)
    })

/** With `minHeroes`, the newcomer is only for a party of that many or more. */
function oneMore(mission: Mission, tally: Tally, minHeroes = 1): Adjustment[] {
  const { level, board } = mission
  if (level.enemies.length >= LIMITS.enemies) return []
  const free = freeSpaces(level)
  const hasRoom = (id: string) => free.get(id)! > 0 && !level.start.includes(id)
  const offered = new Set<string>()
  return foes(mission, tally)
    .filter(({ reserve }) => !reserve)
    .slice(0, MOST_FOES)
    .flatMap(({ type, home }) => {
      const beside = [home!, ...board.ends[home!].map(({ to }) => to)]
      const section = beside.map((at) => board.ids[at]).find(hasRoom)
      const subject = `another ${type.name} in ${section}`
      if (section === undefined || offered.has(subject)) return []
      offered.add(subject)
      const change = `Put ${subject}${minHeroes > 1 ? ` for ${partiesFrom(minHeroes)}` : ''}`
      const adjustment = toggle(KINDS.enemies, subject, 1 / mission.enemies.length, change, () =>
        withMinHeroes(placeEnemy(level, type.name, section), level.enemies.length, minHeroes),
      )
      return { ...adjustment, affects: (size: number) => size >= minHeroes }
    })
}

/** The adjustments in that direction: one of each kind first, and within a kind the likeliest to matter. */
export function adjustmentsOf(mission: Mission, tally: Tally, direction: Direction): Adjustment[] {
  return usable([
    clock(mission, tally, direction),
    health(mission, tally, direction),
    attacks('strength', RANGES.dice, 4)(mission, tally, direction),
    direction > 0 ? oneMore(mission, tally) : oneFewer(mission, tally, direction),
    difficulties(mission, tally, direction),
    ...scripts(mission, tally, direction),
    attacks('damage', RANGES.amount, 2)(mission, tally, direction),
  ])
}

// The level's own means of scaling with the size of the party.
const partiesFrom = (size: number) => (size > 1 ? `${size} or more Heroes` : 'any party')

const withMinHeroes = (level: Level, enemy: number, size: number) =>
  setField(level, ['enemies', enemy, 'minHeroes'], size > 1 ? size : undefined)

/** An enemy that this party does not meet joins it, or one that the mission can spare waits for a larger party. */
const joining: Adjustments = (mission, tally, direction) => {
  const { level, heroCount: size } = mission
  const to = direction > 0 ? size : size + 1
  if (to > level.heroes.length) return []
  const uses = new Map(foes(mission, tally).map(({ name, use }) => [name, use]))
  const movable = level.enemies
    .map(({ name, minHeroes: from = 1 }, at) => ({ name, from, at, use: uses.get(name) ?? 1 }))
    .filter(({ from }) => direction * (from - to) > 0)
  // Those that touch the fewest other sizes come first.
  return mostFirst(movable)
    .sort((a, b) => Math.abs(a.from - to) - Math.abs(b.from - to))
    .slice(0, MOST_FOES)
    .filter(({ at }) => direction > 0 || withoutOnly(level, ['enemies', at]))
    .map(({ name, from, at }) => ({
      ...toggle(
        KINDS.enemies,
        `enemy ${name}`,
        1 / level.enemies.length,
        `Use ${name} for ${partiesFrom(to)}, instead of ${partiesFrom(from)}`,
        () => withMinHeroes(level, at, to),
      ),
      affects: (other: number) => other >= from !== other >= to,
    }))
}

const healthText = (health: number, perHero: number) =>
  perHero > 0 ? `${health} plus ${perHero} for each Hero` : `${health}`

/** Trades a type's health for health per Hero, so that it stays the same for a party of `kept`. */
const healthPerHero =
  (kept: number): Adjustments =>
  (mission, tally, direction) => {
    const way = direction * Math.sign(mission.heroCount - kept)
    return types(mission, tally).map(({ type, path }) => {
      const { name, health, healthPerHero: perHero = 0 } = type
      const subject = `the health of ${name}`
      const room = (up: number, down: number) => Math.floor(way > 0 ? up : down)
      const apply = (steps: number) => {
        const [base, each] = [health - way * steps * kept, perHero + way * steps]
        const changed = setField(mission.level, [...path, 'health'], base)
        return {
          level: setField(changed, [...path, 'healthPerHero'], each || undefined),
          change: `Change ${subject} from ${healthText(health, perHero)} to ${healthText(base, each)}`,
        }
      }
      const steps = Math.min(
        way === 0 ? 0 : 4,
        room((health - RANGES.amount.min) / kept, (RANGES.amount.max - health) / kept),
        room(RANGES.rate.max - perHero, perHero),
      )
      const affects = (size: number) => size !== kept
      return { kind: KINDS.health, subject, steps, stepSize: kept / health, apply, affects }
    })
  }

export function sizeAdjustmentsOf(mission: Mission, tally: Tally, direction: Direction) {
  const { level, heroCount } = mission
  return usable([
    joining(mission, tally, direction),
    direction > 0 && heroCount > 1 ? oneMore(mission, tally, heroCount) : [],
    healthPerHero(1)(mission, tally, direction),
    healthPerHero(level.heroes.length)(mission, tally, direction),
  ])
}
