import { sectionNumbers } from '../../../map/board'
import { compileCondition } from '../engine/conditions'
import type { Mission, Test } from '../engine/game'
import type { Condition, Effect } from '../model/script-schema'
import { clausesOf } from './estimates'

/** An event that makes some sections a bad, or a good, place to end a move. */
export interface Hazard {
  event: number
  repeats: boolean
  /** Whether it would fire, by the end of the next round, if a Hero went there. */
  isArmed: Test
  sections: number[]
  damage: number
  healing: number
  /** Whatever else it costs, in rounds. */
  cost: number
}

export const RUIN = 400
const COST_OF_A_REINFORCEMENT = 1.5

function supposing({ heroIn, round, any, all, ...rest }: Condition): Condition {
  return { ...rest, round: round && round - 1, any: any?.map(supposing), all: all?.map(supposing) }
}

function costOf(effect: Effect, { creatureNumbers, heroCount, level }: Mission): number {
  if ('lose' in effect) return RUIN
  if ('spawn' in effect)
    return (creatureNumbers.get(effect.spawn) ?? 0) >= heroCount ? COST_OF_A_REINFORCEMENT : 0
  if ('remove' in effect)
    return (creatureNumbers.get(effect.remove) ?? heroCount) < heroCount ? RUIN / 20 : 0
  if (!('tracker' in effect) || effect.add <= 0) return 0
  const { limit = Infinity } = level.trackers.find(({ name }) => name === effect.tracker)!
  return effect.add >= limit ? RUIN : (12 * effect.add) / limit
}

export function hazardsOf(mission: Mission): Hazard[] {
  return mission.level.events.flatMap(({ when = {}, then, repeat = false }, event) => {
    const triggers = clausesOf(when).flatMap(({ heroIn = [] }) => heroIn)
    const hazard = (ids: string[], estimates: Partial<Hazard>): Hazard => ({
      event,
      repeats: repeat,
      isArmed: compileCondition(supposing(when), mission),
      sections: sectionNumbers(mission.board, ids),
      damage: 0,
      healing: 0,
      cost: 0,
      ...estimates,
    })
    const cost = then.reduce((sum, effect) => sum + costOf(effect, mission), 0)
    return [
      ...(cost > 0 && triggers.length > 0 ? [hazard(triggers, { cost })] : []),
      ...then.flatMap((effect) => {
        if ('heal' in effect) return hazard(effect.sections, { healing: effect.heal })
        if (!('damage' in effect)) return []
        const onTrigger = effect.sections.filter((id) => triggers.includes(id))
        return hazard(triggers.length > 0 ? onTrigger : effect.sections, { damage: effect.damage })
      }),
    ]
  })
}
