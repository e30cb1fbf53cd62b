// What a Hero's choice would do, and how likely that is, before it is made.
import { Random } from '../../../base/dice/random'
import { odds, type Odds, type Pool } from '../../../base/dice/roll'
import { listed } from '../../../base/text'
import { affected, attackPool, blastOf, throwPool } from '../engine/heroes/attacks'
import type { HeroChoice } from '../engine/choices'
import type { GameEvent } from '../engine/events'
import type { Game } from '../engine/game'
import { copyGame } from '../engine/copy'
import { damageTo } from '../engine/health'
import { movePool } from '../engine/heroes/movement'
import { powerPool, usePower } from '../engine/heroes/powers'
import { taskPool } from '../engine/heroes/tasks'
import { clearPool } from '../engine/terrain'

export interface Hit {
  creature: number
  isFriend: boolean
  /** Of this creature's own roll. A grenade has one roll for all. */
  odds?: Odds
  /** Given its statuses. */
  damage: number
  critical: number
}

export interface Offer {
  choice: HeroChoice
  label: string
  /** The sections to click for it. */
  aimedAt: readonly number[]
  /** The one creature that it is aimed at, if it is. */
  target?: number
  /** Every section that it touches. */
  area: readonly number[]
  /** Of the choice's one roll, if it has just one. */
  odds?: Odds
  hits: Hit[]
  /** For a power: the kinds of thing that it would do. */
  does?: GameEvent['kind'][]
}

type ChoiceTo<Do> = Extract<HeroChoice, { do: Do }>

const oddsOf = ({ mission }: Game, pool: Pool | undefined) => pool && odds(pool, mission.dice)

const at = (choice: HeroChoice, ...sections: number[]) => ({
  choice,
  aimedAt: sections,
  area: sections,
  hits: [],
})

export function offerOf(game: Game, choice: HeroChoice): Offer {
  const { board, tasks, terrain } = game.mission
  const { hero } = choice
  const simple = (section: number, label: string, pool: Pool | undefined) => ({
    ...at(choice, section),
    label,
    odds: oddsOf(game, pool),
  })
  switch (choice.do) {
    case 'move':
      return simple(choice.to, `Move to ${board.ids[choice.to]}`, movePool(game, hero, choice.to))
    case 'task': {
      const { card, section } = tasks[choice.task]
      return simple(section, card.name, taskPool(game, hero, choice.task))
    }
    case 'clear': {
      const label = `Clear ${terrain[choice.terrain].name} from ${board.ids[choice.section]}`
      return simple(choice.section, label, clearPool(game, hero, choice.terrain))
    }
    case 'power':
      return powerOffer(game, choice)
    case 'attack':
      return attackOffer(game, choice)
  }
}

function attackOffer(game: Game, choice: ChoiceTo<'attack'>): Offer {
  const { board, creatures, heroCount, heroes } = game.mission
  const { hero, aim, weapon: slot } = choice
  const arm = heroes[hero].arms[slot]
  const hits = affected(game, hero, slot, aim).map((creature) => ({
    creature,
    isFriend: creature < heroCount,
    odds: arm.aim === 'landing' ? undefined : oddsOf(game, attackPool(game, hero, slot, creature)),
    damage: damageTo(game, creature, arm.damage, arm.damageType),
    critical: damageTo(game, creature, arm.critical, arm.damageType),
  }))
  switch (arm.aim) {
    case 'creature': {
      const label = creatures[aim].name
      return { ...at(choice, game.section[aim]), target: aim, label, odds: hits[0].odds, hits }
    }
    case 'shot': {
      const shot = game.routes.beamShots(game.section[hero])[aim]
      const label = `Fire into ${listed(shot.map((it) => board.ids[it]))}`
      return { ...at(choice, ...shot), label, hits }
    }
    case 'landing':
      return {
        ...at(choice, aim),
        area: blastOf(game.routes, heroes[hero].weapons[slot].blast, aim),
        label: `Throw at ${board.ids[aim]}`,
        odds: oddsOf(game, throwPool(game, hero, slot, aim)),
        hits,
      }
  }
}

function powerOffer(game: Game, choice: ChoiceTo<'power'>): Offer {
  const { board, creatures, heroes } = game.mission
  const { hero, power: slot, aim } = choice
  const { name, aim: kind = 'self' } = heroes[hero].powers[slot].card
  const pool = powerPool(game, hero, slot, aim)
  const results = pool ? [['success'], ['critical']] : [[]]
  const common = {
    odds: oddsOf(game, pool),
    does: results.flatMap((forced) => tried(game, choice, forced)),
  }
  if (kind === 'section')
    return { ...at(choice, aim), ...common, label: `${name} on ${board.ids[aim]}` }
  const label = kind === 'self' ? name : `${name} on ${creatures[aim].name}`
  return { ...at(choice, game.section[aim]), ...common, target: aim, label }
}

/** What a power does to a copy of the game, which has other dice so as to give nothing away. */
function tried(game: Game, { hero, power, aim }: ChoiceTo<'power'>, forced: string[]) {
  const [copy, kinds] = [copyGame(game), [] as GameEvent['kind'][]]
  copy.random = Random.fromSeed(0)
  usePower({ game: copy, forced, report: ({ kind }) => kinds.push(kind) }, hero, power, aim)
  if (copy.win !== undefined || copy.ending) kinds.push('end')
  // The first is the use itself, and what follows a table would give its die away.
  return kinds.includes('table') ? ['table' as const] : kinds.slice(1)
}

/** Enemies hit, less friends hit. */
export const meritOf = ({ hits }: Offer): number =>
  hits.reduce((sum, { isFriend }) => sum + (isFriend ? -1 : 1), 0)

/** False for what is legal but seldom meant: an attack that would hit no enemy, or a power that would do nothing. */
export const isPurposeful = ({ choice, hits, does }: Offer): boolean =>
  choice.do === 'attack' ? hits.some(({ isFriend }) => !isFriend) : does?.length !== 0

/** Good enough to be offered unasked: an attack must hit more enemies than friends. */
export function isPromising(offer: Offer): boolean {
  const { choice, does, target } = offer
  if (choice.do === 'attack') return meritOf(offer) > 0
  // A Hero needs more turns only when there is something else to do with them.
  return !does || does.some((kind) => kind !== 'extra' || target !== choice.hero)
}
