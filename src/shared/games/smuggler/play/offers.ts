// The choices as people see them: with words, costs and exact odds.
import { capitalised } from '../../../base/text'
import { actionOf, costOf, rollFor, type Choice } from '../engine/choice'
import type { Modifier } from '../engine/context'
import { decisionOf, type Game, type Roll } from '../engine/game'
import {
  chancesOf,
  effectsOf,
  modifiersOf,
  needsOf,
  resultText,
  rollTitle,
  rowsOf,
} from '../engine/odds'
import { legalChoices } from '../engine/options'
import type { Action } from '../model/game-schema'
import { LOAD_KINDS } from '../model/terms'
import { wordingOf, type Wording } from './wording'

export interface Odds {
  title: string
  modifiers: Modifier[]
  needs?: number
  /** Where the roll can be said to succeed: a repair, a cure, a hit, a load found. */
  success?: number
  outcomes: { text: string; chance: number }[]
}

export interface Offer extends Wording {
  action: Action
  choice: Choice
  /** In credits. */
  cost: number
  odds?: Odds
}

const WANTED_RESULTS = [...LOAD_KINDS, 'trooperTarget', 'fighterTarget']

function oddsOf(game: Game, roll: Roll): Odds {
  const chances = chancesOf(game, roll)
  const sum = (counts: (result: number) => boolean) =>
    Math.min(
      1,
      chances.reduce((total, { result, chance }) => total + (counts(result) ? chance : 0), 0),
    )
  let success: number | undefined
  if (roll.for === 'repair' || roll.for === 'heal') success = sum((result) => result === 1)
  else if (roll.for === 'asteroids') success = sum((result) => result === 0)
  else if (roll.for === 'table' && WANTED_RESULTS.includes(roll.table)) {
    success = sum((row) => effectsOf(game, roll.table, rowsOf(game, roll.table)[row]).length > 0)
  }
  return {
    title: rollTitle(game, roll),
    modifiers: modifiersOf(game, roll),
    needs: needsOf(game, roll),
    success,
    outcomes: chances.map(({ result, chance }) => ({
      text: capitalised(resultText(game, roll, result)),
      chance,
    })),
  }
}

/** The odds of the roll that a choice makes or leads to. For a flight, that is the Entanglement at its end, as things stand. */
function oddsFor(game: Game, choice: Choice): Odds | undefined {
  const decision = decisionOf(game)
  const roll = rollFor(game, choice)
  if (roll) return oddsOf(game, roll)
  switch (choice.do) {
    case 'fly':
      return oddsOf({ ...game, at: choice.system }, { for: 'table', table: 'spaceEntanglement' })
    case 'work':
    case 'assign': {
      const table = LOAD_KINDS.find((kind) => kind === choice.activity)
      const who = choice.do === 'work' ? game.crew : [choice.member]
      return table && oddsOf(game, { for: 'table', table, who })
    }
    case 'expose':
      return oddsOf(game, { for: 'table', table: 'crewTarget', member: choice.member })
    case 'pay':
      if (choice.skipDocking) return oddsOf(game, { for: 'table', table: 'unpaidDocking' })
      return choice.unpaid?.length
        ? oddsOf(game, { for: 'table', table: 'unpaidWages', member: choice.unpaid[0] })
        : undefined
    case 'decline':
      return decision?.at === 'debt' && decision.otherwise.at === 'roll'
        ? oddsOf(game, decision.otherwise.roll)
        : undefined
    default:
      return undefined
  }
}

/** For any legal choice, such as a listed one with another `who` or `extra`. */
export const offerOf = (game: Game, choice: Choice): Offer => ({
  action: actionOf(game, choice),
  choice,
  cost: costOf(game, choice),
  system: 'system' in choice ? choice.system : undefined,
  members: 'who' in choice ? choice.who : 'member' in choice ? [choice.member] : undefined,
  component: 'component' in choice ? choice.component : undefined,
  odds: oddsFor(game, choice),
  ...wordingOf(game, choice),
})

/** A captain with no crew picks the day's activity in one step, so gets no assignments. */
export function choicesOf(game: Game): Offer[] {
  const isNeedless = (it: Choice) =>
    game.crew.length === 1 && (it.do === 'assign' || (it.do === 'work' && !it.activity))
  return legalChoices(game)
    .filter((choice) => !isNeedless(choice))
    .map((choice) => offerOf(game, choice))
}
