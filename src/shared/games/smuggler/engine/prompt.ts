import { counted, formatCount } from '../../../base/text'
import { amountText, creditsText } from '../model/words'
import { fightersLeft } from './combat'
import { CAUSE_TEXTS } from './context'
import { decisionOf, systemNameOf, type Game, type Lot } from './game'
import { resultOf, resultText, rollTitle } from './odds'
import { NONE } from './scenario'
import { dailyCosts } from './ship'

/** "Ore to Brannock, paying 400 credits". */
export function lotText(game: Game, { name, to, cost, pays, dice, wanted }: Lot): string {
  return [
    to === NONE ? `${name}, to sell anywhere` : `${name} to ${systemNameOf(game, to)}`,
    ...(cost > 0 ? [`costing ${formatCount(cost)}`] : []),
    ...(pays > 0 ? [`paying ${amountText({ amount: pays, dice }, 'credit')}`] : []),
    ...(wanted > 0 ? [`Wanted ${wanted}`] : []),
  ].join(', ')
}

/** What the game is waiting for, in a sentence or two. */
export function promptOf(game: Game): string {
  const decision = decisionOf(game)
  if (!decision) return game.cause ? `${CAUSE_TEXTS[game.cause]}.` : 'The scenario is won.'
  const here = systemNameOf(game)
  switch (decision.at) {
    case 'spend':
      return `You have ${counted(game.points, 'character point')} to spend or save.`
    case 'start':
      return 'Choose a planet to start on.'
    case 'plan':
      return game.ship === 'adrift'
        ? `The ship is adrift near ${here}. Plan the day.`
        : `Spend the day at ${here}, or fly on.`
    case 'work':
      return 'Resolve the day’s activities, in any order.'
    case 'costs': {
      const due = dailyCosts(game)
      return due > 0 ? `The day’s costs come to ${creditsText(due)}.` : 'The day is nearly over.'
    }
    case 'offer':
      return `On offer: ${lotText(game, decision.lot)}.`
    case 'partner':
      return 'A Partner offers to join you.'
    case 'sale':
      return `${decision.what === 'luck' ? 'A circle of Luck can be bought' : 'A Wanted counter here can be cleared'} for ${creditsText(decision.cost)}.`
    case 'debt':
      return `${decision.name}: you owe ${creditsText(decision.amount)}.`
    case 'daring':
      return `Choose how daring a run to make through ${here}.`
    case 'shoot':
      return `Choose who shoots next at the ${counted(game.fight!.troopers, 'trooper')}.`
    case 'expose':
      return 'Choose who draws the troopers’ fire.'
    case 'guns':
      return `Fire at the ${counted(fightersLeft(game.battle!).length, 'fighter')}, or hold fire.`
    case 'roll':
      return `Roll the dice. ${rollTitle(game, decision.roll)}.`
    case 'luck': {
      const { roll, total } = decision
      return `${rollTitle(game, roll)} — ${resultText(game, roll, resultOf(game, roll, total))}. Keep the roll, or spend Luck.`
    }
  }
}
