// The small changes that tuning may make to a scenario.
import { counted, formatCount, listed } from '../../../base/text'
import { setField, unlessEmpty } from '../../../format/edits'
import {
  numberAdjustment,
  type Adjustment as AnyAdjustment,
  type Direction,
} from '../../../simulation/adjustments'
import type { Level } from '../model/schema'
import { RANGES, type Part } from '../model/terms'
import { creditsText } from '../model/words'

type Adjustment = AnyAdjustment<Level>
type Adjustments = (level: Level, direction: Direction) => Adjustment[]

const MOST_COMPONENTS = 4
/** Damage to these would ground the ship or stop its trade, which is no small change. */
const VITAL: Part[] = ['hyperdrive', 'sublight', 'power-core', 'life-support', 'cargo-hold']

/** About a twentieth of the amount, as a round number. */
function roundStep(amount: number): number {
  const rough = Math.max(50, amount / 20)
  const power = 10 ** Math.floor(Math.log10(rough))
  return power * [5, 2, 1].find((it) => it * power <= rough)!
}

/** The reward for winning on the last day stays with the last day. */
function withDays(level: Level, days: number): Level {
  const cut = Math.min(days, level.days)
  const [last] = level.rewards.filter(({ byDay }) => byDay >= cut).sort((a, b) => a.byDay - b.byDay)
  const rewards = level.rewards.flatMap((it) =>
    it === last ? { ...it, byDay: days } : it.byDay < cut ? it : [],
  )
  return { ...level, days, rewards }
}

const days: Adjustments = (level, direction) => {
  const { days: value, rewards } = level
  const reach = Math.ceil(value / 2)
  const set = (days: number) => withDays(level, days)
  const adjustment = numberAdjustment(
    {
      kind: 'the days allowed',
      subject: 'the days allowed',
      value,
      range: RANGES.days,
      reach,
      set,
    },
    -direction,
  )
  const apply = (steps: number) => {
    const { level, change } = adjustment.apply(steps)
    const dropped = rewards.length - level.rewards.length
    const note = dropped > 0 ? `, and drop ${counted(dropped, 'reward')} for later days` : ''
    return { level, change: change + note }
  }
  return [{ ...adjustment, apply }]
}

const goalCredits: Adjustments = (level, direction) => {
  const { credits } = level.goal
  if (!credits) return []
  const step = roundStep(credits)
  const room = direction > 0 ? Math.min(credits, RANGES.credits.max - credits) : credits / 2
  const apply = (steps: number) => {
    const amount = credits + direction * steps * step
    return {
      level: setField(level, ['goal', 'credits'], amount),
      change: `${direction > 0 ? 'Raise' : 'Lower'} the goal from ${formatCount(credits)} to ${creditsText(amount)}`,
    }
  }
  const steps = Math.floor(room / step)
  return [
    { kind: 'the goal', subject: 'the credits to hold', steps, stepSize: step / credits, apply },
  ]
}

const goalCounts: Adjustments = (level, direction) =>
  (
    [
      ['smuggled', 'the loads of contraband to deliver', 1],
      ['troopers', 'the troopers to beat', 1],
      ['fighters', 'the fighters to destroy', 1],
      ['wanted', 'the Wanted counters that may be left', 0],
    ] as const
  ).flatMap(([key, subject, min]) => {
    const value = level.goal[key]
    if (value === undefined || value < min) return []
    const range = { min, max: RANGES.count.max }
    const set = (count: number) => setField(level, ['goal', key], count)
    const reach = Math.max(3, Math.ceil(value / 2))
    const adjustment = numberAdjustment(
      { kind: 'the goal', subject, value, range, reach, set },
      key === 'wanted' ? -direction : direction,
    )
    return { ...adjustment, stepSize: 1 / Math.max(1, value) }
  })

const grant: Adjustments = (level, direction) => {
  const { credits = 0 } = level.start
  const purse = Math.max(1000, credits + level.sheet.credits)
  const step = roundStep(2 * purse)
  const room = direction > 0 ? credits : Math.min(3 * purse, RANGES.credits.max - credits)
  const apply = (steps: number) => {
    const amount = Math.max(0, credits - direction * steps * step)
    return {
      level: setField(level, ['start', 'credits'], amount || undefined),
      change:
        credits === 0
          ? `Grant ${creditsText(amount)} at the start`
          : `${direction > 0 ? 'Lower' : 'Raise'} the credits granted at the start from ${formatCount(credits)} to ${formatCount(amount)}`,
    }
  }
  const steps = direction > 0 ? Math.ceil(room / step) : Math.floor(room / step)
  return [
    {
      kind: 'the credits granted',
      subject: 'the credits granted',
      steps,
      stepSize: step / purse,
      apply,
    },
  ]
}

/** The dearest components first. Only a first scenario starts with damage. */
const damage: Adjustments = (level, direction) => {
  if (level.number !== 1) return []
  const { damaged = [], reallyDamaged = [] } = level.start
  const broken = [...damaged, ...reallyDamaged]
  const names = level.components
    .filter(({ name, part }) =>
      direction < 0 ? broken.includes(name) : !broken.includes(name) && !VITAL.includes(part),
    )
    .sort((a, b) => b.price - a.price)
    .slice(0, MOST_COMPONENTS)
    .map(({ name }) => name)
  const apply = (steps: number) => {
    const chosen = names.slice(0, steps)
    const others = (list: string[]) => list.filter((name) => !chosen.includes(name))
    const lists = {
      damaged: direction > 0 ? [...damaged, ...chosen] : others(damaged),
      reallyDamaged: others(reallyDamaged),
    }
    return {
      level: Object.entries(lists).reduce(
        (it, [key, list]) => setField(it, ['start', key], unlessEmpty(list)),
        level,
      ),
      change: `Start with ${listed(chosen)} ${direction > 0 ? 'Damaged' : 'in working order'}`,
    }
  }
  const stepSize = 1 / (broken.length + 1)
  return [
    {
      kind: 'the damage at the start',
      subject: 'the damage at the start',
      steps: names.length,
      stepSize,
      apply,
    },
  ]
}

export const adjustmentsOf = (level: Level, direction: Direction): Adjustment[] =>
  [days, goalCredits, goalCounts, grant, damage]
    .flatMap((kind) => kind(level, direction))
    .filter(({ steps }) => steps > 0)
