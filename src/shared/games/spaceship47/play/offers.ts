// What a Hero's choice would do, and how likely that is, before it is made.
import { odds, type Odds, type Pool } from '../../../base/dice/roll'
import { listed } from '../../../base/text'
import { affected, attackPool, blastOf, throwPool } from '../engine/attacks'
import type { HeroChoice } from '../engine/choices'
import type { Game } from '../engine/game'
import { movePool } from '../engine/movement'
import { taskPool } from '../engine/tasks'

export interface Hit {
  creature: number
  isFriend: boolean
  /** Of this creature's own roll. A grenade has one roll for all. */
  odds?: Odds
}

export interface Offer {
  choice: HeroChoice
  label: string
  /** The sections to click for it. */
  aimedAt: readonly number[]
  /** Every section that it touches. */
  area: readonly number[]
  /** Of the choice's one roll, if it has just one. */
  odds?: Odds
  hits: Hit[]
}

export function offerOf(game: Game, choice: HeroChoice): Offer {
  const { board, creatures, dice, heroCount, heroes, tasks } = game.mission
  const oddsOf = (pool: Pool | undefined) => pool && odds(pool, dice)
  const at = (...sections: number[]) => ({ choice, aimedAt: sections, area: sections })
  const { hero } = choice

  if (choice.do === 'move') {
    const label = `Move to ${board.ids[choice.to]}`
    return { ...at(choice.to), label, odds: oddsOf(movePool(game, hero, choice.to)), hits: [] }
  }
  if (choice.do === 'task') {
    const { card, section } = tasks[choice.task]
    return {
      ...at(section),
      label: card.name,
      odds: oddsOf(taskPool(game, hero, choice.task)),
      hits: [],
    }
  }

  const { aim, weapon: slot } = choice
  const hitsWith = (oddsAgainst: (creature: number) => Odds | undefined) =>
    affected(game, hero, slot, aim).map((creature) => ({
      creature,
      isFriend: creature < heroCount,
      odds: oddsAgainst(creature),
    }))
  const ownRoll = (creature: number) => oddsOf(attackPool(game, hero, slot, creature))
  switch (heroes[hero].arms[slot].aim) {
    case 'creature': {
      const hits = hitsWith(ownRoll)
      return { ...at(game.section[aim]), label: creatures[aim].name, odds: hits[0].odds, hits }
    }
    case 'shot': {
      const shot = game.routes.beamShots(game.section[hero])[aim]
      const label = `Fire into ${listed(shot.map((it) => board.ids[it]))}`
      return { ...at(...shot), label, hits: hitsWith(ownRoll) }
    }
    case 'landing':
      return {
        ...at(aim),
        area: blastOf(game.routes, heroes[hero].weapons[slot].blast, aim),
        label: `Throw at ${board.ids[aim]}`,
        odds: oddsOf(throwPool(game, hero, slot, aim)),
        hits: hitsWith(() => undefined),
      }
  }
}

/** Enemies hit, less friends hit. */
export const meritOf = ({ hits }: Offer): number =>
  hits.reduce((sum, { isFriend }) => sum + (isFriend ? -1 : 1), 0)

/** False for an attack that would hit no enemy, which is legal but seldom meant. */
export const isPurposeful = ({ choice, hits }: Offer): boolean =>
  choice.do !== 'attack' || hits.some(({ isFriend }) => !isFriend)

/** Good enough to be offered unasked: an attack must hit more enemies than friends. */
export const isPromising = (offer: Offer): boolean =>
  offer.choice.do !== 'attack' || meritOf(offer) > 0
