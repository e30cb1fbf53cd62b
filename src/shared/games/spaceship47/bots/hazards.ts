import { sectionNumbers } from '../../../map/board'
import { compileCondition } from '../engine/conditions'
import type { Test } from '../engine/game'
import type { Condition } from '../model/condition-kinds'
import { appraisalOf, type Area } from './changes'
import { positiveParts, type Estimates } from './estimates'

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

function supposing({ heroIn, round, any, all, ...rest }: Condition): Condition {
  return { ...rest, round: round && round - 1, any: any?.map(supposing), all: all?.map(supposing) }
}

export function hazardsOf({ mission, changes }: Estimates): Hazard[] {
  return mission.level.events.flatMap(({ when = {}, repeat = false }, event) => {
    const triggers = positiveParts(when).flatMap(({ heroIn = [] }) => heroIn)
    const hazard = ({ sections, damage = 0, healing = 0 }: Area, cost = 0): Hazard => ({
      event,
      repeats: repeat,
      isArmed: compileCondition(supposing(when), mission),
      sections: sectionNumbers(mission.board, sections),
      damage,
      healing,
      cost,
    })
    const cost = changes[event].reduce((sum, it) => sum + appraisalOf(it).cost(it, mission), 0)
    const areas = changes[event].flatMap((it) => appraisalOf(it).areas(it, triggers))
    return [
      ...(cost > 0 && triggers.length > 0 ? [hazard({ sections: triggers }, cost)] : []),
      ...areas.map((area) => hazard(area)),
    ]
  })
}
