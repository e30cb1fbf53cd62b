// What a bot works out once about a mission: odds, threats and what its events would do.
import { odds } from '../../../base/dice/roll'
import { sectionNumbers } from '../../../map/board'
import type { Mission } from '../engine/game'
import type { Condition } from '../model/condition-kinds'
import { changesOf, losesGame } from '../model/effect-kinds'
import { MOVE_TRAITS } from '../model/move-kinds'
import { heroesNamedIn } from '../model/objective-kinds'
import { aimTraitsOf } from '../model/weapon-kinds'
import { appraisalOf } from './changes'

/** The parts of a condition that help it to hold, however deep. */
export function positiveParts(condition: Condition | undefined): Condition[] {
  if (!condition) return []
  return [condition, ...[...(condition.any ?? []), ...(condition.all ?? [])].flatMap(positiveParts)]
}

export type Estimates = ReturnType<typeof estimatesOf>

export function estimatesOf(mission: Mission) {
  const { board, creatures, dice, heroCount, heroes, level } = mission
  const chances: number[][] = []
  const chance = (black: number, red: number) =>
    ((chances[black] ??= [])[red] ??= odds({ black, white: 0, red }, dice).success)

  const enemyOf = (creature: number) =>
    creature < heroCount ? undefined : mission.enemies[creature - heroCount]
  /** The tactics that can be reached: none comes after one that always applies. */
  const tacticsOf = (creature: number) => {
    const { tactics = [], type } = enemyOf(creature) ?? {}
    const last = type?.tactics?.findIndex(({ when }) => Object.keys(when ?? {}).length === 0) ?? -1
    return last < 0 ? tactics : tactics.slice(0, last + 1)
  }
  const harm = creatures.map((_, creature) =>
    heroes.map(({ card }) =>
      tacticsOf(creature).reduce((most, { attack, target }) => {
        if (!attack || target === 'none') return most
        return Math.max(most, attack.damage * (1 - chance(card[attack.against], attack.strength)))
      }, 0),
    ),
  )

  const changes = level.events.map(({ then }) => changesOf(then))
  const losing = level.events.filter(losesGame)
  const fatal = losing.flatMap(({ when }) => positiveParts(when))
  const needed = heroesNamedIn(level.objectives)
  const harmful = level.events.filter((_, event) =>
    changes[event].some((it) => appraisalOf(it).isThreat(it)),
  )
  const forbidden = sectionNumbers(
    board,
    harmful.flatMap(({ when }) => positiveParts(when)).flatMap(({ enemyIn = [] }) => enemyIn),
  )

  return {
    mission,
    /** By a Hero's dice, then the red dice. */
    chance,
    /** The damage to expect from one activation, by enemy and Hero. */
    harm,
    /** By event. */
    changes,
    /** The events that lose the game. */
    losing,
    /** Whether a Hero might go somewhere and have no way back. */
    hasDrops: level.map.links.some(({ oneWay }) => oneWay),
    /** By Hero, weapon and creature. A weapon that no one defends against has none. */
    hitOdds: heroes.map(({ weapons, arms }) =>
      weapons.map(({ kind }, slot) =>
        aimTraitsOf(kind).fields.includes('against')
          ? creatures.map((it) =>
              odds(
                {
                  black: arms[slot].black,
                  white: Number(mission.houseRules.criticalDie),
                  red: it[arms[slot].against],
                },
                dice,
              ),
            )
          : [],
      ),
    ),
    /** As `harm`, against an average Hero. */
    threat: harm.map((row) => row.reduce((sum, each) => sum + each, 0) / heroCount),
    /** Enemies that never move. */
    holders: creatures.flatMap((_, creature) =>
      creature >= heroCount &&
      tacticsOf(creature).every(({ move }) => MOVE_TRAITS[move].manner === 'stays')
        ? creature
        : [],
    ),
    /** Heroes whose defeat loses the game. */
    isPrecious: heroes.map(
      ({ card: { name } }) =>
        needed.includes(name) ||
        fatal.some((it) => it.defeated === name || it.wounded?.name === name),
    ),
    /** Enemies that do harm just by getting where they are going. */
    isRunner: creatures.map((_, creature) =>
      tacticsOf(creature).some(({ waypoints = [] }) =>
        waypoints.some((section) => forbidden.includes(section)),
      ),
    ),
  }
}
