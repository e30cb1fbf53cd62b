// The small changes that tuning may make to a level.
import { LIMITS, RANGES, type Range } from '../../../base/limits'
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
import { isCalledRounds, roundTracker } from '../edits/round-limit'
import type { Mission } from '../engine/game'
import type { Level } from '../model/schema'
import type { Tally } from './tally'
import { withoutOnly } from './what-ifs'

type Adjustment = AnyAdjustment<Level>
type Adjustments = (mission: Mission, tally: Tally, direction: Direction) => Adjustment[]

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
      { kind: 'health', subject, value, range: RANGES.amount, reach, set },
      direction,
    )
  })

const attacks =
  (kind: 'strength' | 'damage', range: Range, reach: number): Adjustments =>
  (mission, tally, direction) =>
    types(mission, tally).flatMap(({ type, path }) =>
      (type.attacks ?? []).map(({ name, [kind]: value }, at) => {
        const subject = `the ${kind} of ${type.name}’s ${name}`
        const set = setting(mission.level, [...path, 'attacks', at, kind])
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
      { kind: 'clock', subject, value, range: RANGES.amount, reach, set },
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
    numberAdjustment({ ...it, kind: 'difficulty', range: RANGES.dice, reach: 4 }, direction),
  )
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
      return toggle('enemy', `enemy ${name}`, size, `Remove ${name}`, () => level)
    })

const oneMore: Adjustments = (mission, tally) => {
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
      return toggle('enemy', subject, 1 / mission.enemies.length, `Put ${subject}`, () =>
        placeEnemy(level, type.name, section),
      )
    })
}

/** The adjustments in that direction: one of each kind first, and within a kind the likeliest to matter. */
export function adjustmentsOf(mission: Mission, tally: Tally, direction: Direction): Adjustment[] {
  const kinds = [
    clock,
    health,
    attacks('strength', RANGES.dice, 4),
    direction > 0 ? oneMore : oneFewer,
    difficulties,
    attacks('damage', RANGES.amount, 2),
  ]
  return usable(kinds.map((kind) => kind(mission, tally, direction)))
}
