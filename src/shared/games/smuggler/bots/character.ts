// Which skills suit a scenario: what to spend points on, and who is worth a wage.
import { canImprove } from '../engine/advance'
import type { Choice } from '../engine/choice'
import type { Game } from '../engine/game'
import type { Scenario } from '../engine/scenario'
import { canFight, skillOf } from '../engine/ship'
import { IMPROVEMENTS, SKILLS, type Improvement } from '../model/terms'
import { best, sum } from './needs'

/** What a first level of each is worth, in credits a day. */
export type Tastes = Record<Improvement, number>

export function tastesFor({ level: { goal }, systems }: Scenario): Tastes {
  const when = (holds: unknown, worth: number) => (holds ? worth : 0)
  const battles = goal.fighters || systems.some(({ blockade }) => blockade)
  const trades = goal.credits || goal.smuggled
  return {
    piloting: 50 + when(battles, 90) + when(goal.run, 250),
    gunnery: 30 + when(battles, 130),
    blaster: 50 + when(battles, 20) + when(goal.troopers, 200),
    repair: 35 + when(goal.repaired, 90),
    charisma: 40 + when(trades, 220) + when(goal.repaired, 100),
    cunning: goal.troopers || goal.fighters ? 0 : 50 + when(trades, 70),
    luck: 130,
    hull: 20 + when(battles, 70),
    shields: 30 + when(battles, 110),
    guns: 20 + when(battles, 120),
    engines: when(!goal.fighters, 30) + when(goal.run, 230),
    holds: 5,
  }
}

export function spend(game: Game, tastes: Tastes): Choice {
  const { prices, circles } = game.scenario.level.sheet
  const pick = best(
    IMPROVEMENTS.filter((what) => canImprove(game, what)),
    (what) => {
      const worth =
        what === 'luck'
          ? (tastes.luck * circles) / (3 + game.luck)
          : tastes[what] / (1 + 0.4 * game.levels[what])
      return worth / prices[what].points
    },
  )
  return pick ? { do: 'improve', what: pick.item } : { do: 'done' }
}

/** In credits a day, before any wage. */
export function crewWorth(game: Game, tastes: Tastes, member: number): number {
  const others = game.crew.filter((it) => it !== member)
  const skills = sum(SKILLS, (skill) => {
    const aboard = sum(others, (it) => Math.max(0, skillOf(game, it, skill)))
    return (tastes[skill] * skillOf(game, member, skill)) / (1 + 0.2 * aboard)
  })
  // One more to man a turret, and to draw fire from the captain.
  const hand = canFight(game, member) && others.length < 3 ? 20 + tastes.gunnery / 2 : 0
  return skills + hand - (game.scenario.crew[member].fugitive ? 100 : 0)
}

/** What hiring would gain a day. It is nothing if the wages could not be kept up. */
function hiringGain(game: Game, tastes: Tastes, member: number): number {
  const { crew } = game.scenario
  const wages = sum([...game.crew, member], (it) =>
    game.status[it] === 'partner' ? 0 : crew[it].wage,
  )
  if (game.credits < 4 * wages) return 0
  return Math.max(0, crewWorth(game, tastes, member) - crew[member].wage)
}

export function bestHire(game: Game, tastes: Tastes, system: number) {
  const locals: number[] = []
  game.scenario.homes.forEach((home, member) => {
    if (home === system && game.status[member] === 'free') locals.push(member)
  })
  const hire = best(locals, (member) => hiringGain(game, tastes, member))
  return hire && hire.worth > 0 ? hire : undefined
}
