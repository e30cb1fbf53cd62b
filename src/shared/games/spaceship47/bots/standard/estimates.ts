// A bot's odds and threats. They hold for as long as everyone keeps its type and its armour.
import { odds } from '../../../../base/dice/roll'
import { sectionNumbers } from '../../../../map/board'
import { OFF_MAP, type Game, type MissionTactic } from '../../engine/game'
import { defenceOf, hasStatus, typeOf } from '../../engine/position'
import { damageTo } from '../../engine/health'
import { MOVE_TRAITS } from '../../model/move-kinds'
import { heroesNamedIn, neededOf } from '../../model/objective-kinds'
import { aimTraitsOf } from '../../model/weapon-kinds'
import { appraisalOf, costOfAll, negativeParts, positiveParts, type Plot } from './changes'

/** A game with only the armour and the bonds that last, and with those off the map as they would arrive. */
export function lastingPartOf(game: Game): Game {
  const { creatures, statuses } = game.mission
  const isAway = (creature: number) => game.section[creature] === OFF_MAP
  return {
    ...game,
    type: game.type.map((type, it) => (isAway(it) ? (creatures[it].type ?? type) : type)),
    statuses: game.statuses.map((count, at) => {
      const [creature, status] = [Math.floor(at / statuses.length), at % statuses.length]
      const { lasts, resist, vulnerable, noMove } = statuses[status]
      if (lasts !== 'always' || (resist === vulnerable && !noMove)) return 0
      return isAway(creature) ? creatures[creature].counts[status] : Math.min(1, count)
    }),
  }
}

/** One attack on one Hero, with its other effects counted as damage. */
export interface Blow {
  chance: number
  damage: number
}

export type Estimates = ReturnType<typeof estimatesOf>

/** `game` is a `lastingPartOf` one. */
export function estimatesOf(plot: Plot, game: Game) {
  const { mission } = game
  const { board, creatures, dice, heroCount, heroes, houseRules, level } = mission
  const chances: number[][] = []
  const chance = (black: number, red: number) =>
    ((chances[black] ??= [])[red] ??= odds({ black, white: 0, red }, dice).success)

  const types = creatures.map((_, it) => (it < heroCount ? undefined : typeOf(game, it)))
  /** The tactics that can be reached: none comes after one that always applies. */
  const tacticsOf = (creature: number) => {
    const { tactics = [], type } = types[creature] ?? {}
    const last =
      type?.tactics?.findIndex((it) => !it.chance && Object.keys(it.when ?? {}).length === 0) ?? -1
    return last < 0 ? tactics : tactics.slice(0, last + 1)
  }
  function blowOf({ attack, target, damageType }: MissionTactic, hero: number): Blow {
    if (!attack || target === 'none') return { chance: 0, damage: 0 }
    const after = plot.changesIn(attack.onHit)
    const more = after.reduce((sum, it) => sum + (it.kind === 'damage' ? it.amount : 0), 0)
    const damage =
      damageTo(game, hero, attack.damage, damageType) +
      more +
      Math.min(2, costOfAll(after, mission))
    return { chance: 1 - chance(heroes[hero].card[attack.against], attack.strength), damage }
  }
  const blows = types.map((type) =>
    (type?.tactics ?? []).map((tactic) => heroes.map((_, hero) => blowOf(tactic, hero))),
  )
  const harmOf = ({ chance, damage }: Blow) => chance * damage
  const harm = creatures.map((_, creature) =>
    heroes.map((_, hero) =>
      Math.max(0, ...tacticsOf(creature).map((_, it) => harmOf(blows[creature][it][hero]))),
    ),
  )
  /** Whether it does harm other than by attacking, as by calling for help. */
  const isMeddler = (creature: number) =>
    !!types[creature]?.type.tactics?.some(({ then }) =>
      plot.changesIn(then).some((it) => it.kind === 'damage' || appraisalOf(it).isThreat(it)),
    )

  const objectives = neededOf(level.objectives)
  const fatal = [
    ...plot.losing.map(({ when }) => when),
    ...objectives.flatMap((it) => (it.kind === 'when' ? negativeParts(it.when) : [])),
  ].flatMap(positiveParts)
  const needed = heroesNamedIn(objectives)
  const harmful = level.events.filter(({ then }) =>
    plot.changesIn(then).some((it) => appraisalOf(it).isThreat(it)),
  )
  const forbidden = sectionNumbers(
    board,
    harmful.flatMap(({ when }) => positiveParts(when)).flatMap(({ enemyIn = [] }) => enemyIn),
  )
  const white = Number(houseRules.criticalDie)

  return {
    mission,
    /** By creature. A Hero has none. */
    types,
    /** By a Hero's dice, then the red dice. */
    chance,
    /** What is left of a hit after a creature's armour. */
    through: (creature: number, damage: number, type: string | undefined) =>
      damageTo(game, creature, damage, type),
    /** By enemy, tactic and Hero. */
    blows,
    /** The damage to expect from one activation, by enemy and Hero. */
    harm,
    /** Whether a Hero might go somewhere and have no way back. */
    hasDrops: level.map.links.some(({ oneWay }) => oneWay),
    /** By Hero, weapon and creature. A weapon that no one defends against has none. */
    hitOdds: heroes.map(({ arms, weapons }) =>
      arms.map(({ black, against }, slot) =>
        aimTraitsOf(weapons[slot].kind).fields.includes('against')
          ? creatures.map((_, it) =>
              odds({ black, white, red: defenceOf(game, it, against) }, dice),
            )
          : [],
      ),
    ),
    /** As `harm`, against an average Hero. */
    threat: harm.map(
      (row, it) => row.reduce((sum, each) => sum + each, 0) / heroCount + Number(isMeddler(it)),
    ),
    /** Enemies that never move. */
    holders: creatures.flatMap((_, creature) =>
      creature >= heroCount &&
      tacticsOf(creature).every(({ move }) => MOVE_TRAITS[move].manner === 'stays')
        ? creature
        : [],
    ),
    /** Heroes who cannot move, such as a hacked turret. */
    isFixed: heroes.map((_, hero) => hasStatus(game, hero, 'noMove')),
    /** Heroes whose defeat loses the game. */
    isPrecious: heroes.map(
      ({ card: { name } }) =>
        needed.includes(name) ||
        fatal.some((it) => it.defeated === name || it.wounded?.name === name),
    ),
    /** Enemies that do harm just by getting where they are going. */
    isRunner: creatures.map(({ route }, creature) =>
      tacticsOf(creature).some(({ waypoints = route }) =>
        waypoints.some((section) => forbidden.includes(section)),
      ),
    ),
  }
}

/** What one attack can be expected to do to an enemy. A throw is taken to land. */
export function expectedDamage(
  { hitOdds, mission, through }: Estimates,
  hero: number,
  slot: number,
  enemy: number,
): number {
  const arm = mission.heroes[hero].arms[slot]
  const most = (damage: number) =>
    Math.min(through(enemy, damage, arm.damageType), mission.creatures[enemy].health)
  const { success = 1, critical = 0 } = hitOdds[hero][slot].at(enemy) ?? {}
  return (success - critical) * most(arm.damage) + critical * most(arm.critical)
}
