// What makes a section a bad, or a good, place to end a move, apart from enemies' attacks.
import { sectionNumbers } from '../../../../map/board'
import { compileCondition } from '../../engine/conditions'
import { scopeOf, type Game, type Mission, type Test } from '../../engine/game'
import { hasStatus, sectionsWith, travelOf, typeOf } from '../../engine/position'
import type { Condition } from '../../model/condition-kinds'
import { changesOf } from '../../model/effect-kinds'
import { appraisalOf, costOfAll, positiveParts, whenOf, type Area, type Plot } from './changes'
import { longView, worthOf, type Reading } from './worth'

export interface Hazard {
  sections: readonly number[]
  damage: number
  healing: number
  /** Whatever else it costs, in rounds. */
  cost: number
}

export interface EventHazard extends Hazard {
  event: number
  repeats: boolean
  /** Whether it would fire, by the end of the next round, if a Hero went there. */
  isArmed: Test
}

function supposing({ heroIn, round, any, all, ...rest }: Condition): Condition {
  return { ...rest, round: round && round - 1, any: any?.map(supposing), all: all?.map(supposing) }
}

export function eventHazardsOf(mission: Mission, plot: Plot): EventHazard[] {
  return mission.level.events.flatMap(({ when = {}, then, repeat = false }, event) => {
    const triggers = positiveParts(when).flatMap(({ heroIn = [] }) => heroIn)
    const hazard = ({ sections, damage = 0, healing = 0 }: Area, due: Condition, cost = 0) => ({
      event,
      repeats: repeat,
      isArmed: compileCondition(supposing(due), mission),
      sections: sectionNumbers(mission.board, sections),
      damage,
      healing,
      cost,
    })
    // A secret that repeats is known once it has happened.
    const changes = plot.isSecret[event] && repeat ? changesOf(then) : plot.changesIn(then)
    const cost = costOfAll(changes, mission)
    return [
      ...(cost > 0 && triggers.length > 0 ? [hazard({ sections: triggers }, when, cost)] : []),
      ...changes.flatMap((it) =>
        appraisalOf(it)
          .areas(it, triggers)
          .map((area) => hazard(area, whenOf(when, it))),
      ),
    ]
  })
}

export const terrainHazardsIn = (game: Game): Hazard[] =>
  game.mission.terrain.flatMap(({ damage }, terrain) =>
    damage ? { sections: sectionsWith(game, terrain), damage, healing: 0, cost: 0 } : [],
  )

/** Where a Hero would make an enemy do something bad at its next activation, such as raise an alarm. */
export function watchOf(at: Reading, enemy: number): Hazard[] {
  const { game, plot } = at
  if (hasStatus(game, enemy, 'noAction')) return []
  const from = game.section[enemy]
  return (typeOf(game, enemy).type.tactics ?? []).flatMap(({ when, then, chance = 6 }) =>
    plot.changesIn(then).flatMap((change) => {
      const sections = positiveParts(whenOf(when, change)).flatMap(({ seesHero, heroWithin }) => {
        if (seesHero) return game.routes.targets(from)
        if (heroWithin === undefined) return []
        const distances = game.routes.distances(from, travelOf(game, enemy))
        return [...distances.keys()].filter((it) => distances[it] <= heroWithin)
      })
      if (sections.length === 0) return []
      const worth = worthOf([{ ...change, holds: undefined }], longView(at), scopeOf(game, enemy))
      return worth < 0 ? { sections, damage: 0, healing: 0, cost: (-worth * chance) / 6 } : []
    }),
  )
}
