// A player's options, in words.
import { capitalised, counted, percent } from '@shared/base/text'
import { nameOf, type Game } from '@shared/games/smuggler/engine/game'
import { chancesOf, rowsOf } from '@shared/games/smuggler/engine/odds'
import { activityOf } from '@shared/games/smuggler/engine/ship'
import type { Activity } from '@shared/games/smuggler/model/terms'
import { ACTIVITY_NAMES, creditsText } from '@shared/games/smuggler/model/words'
import type { Offer } from '@shared/games/smuggler/play/offers'

const PURSUITS: Record<Activity, string> = {
  repair: 'Repairs',
  cargo: 'Cargo',
  contraband: 'Contraband',
  passage: 'Passengers',
  heal: 'Healing',
  rest: 'Rest',
}

/** The day's activities are short enough to go two abreast. */
export const pursuitOf = ({ choice }: Offer): string | undefined =>
  choice.do === 'work' && choice.activity ? PURSUITS[choice.activity] : undefined

export function priceText({ cost, circles, points }: Offer): string {
  if (circles) return counted(circles, 'circle')
  if (points) return counted(points, 'point')
  return cost > 0 ? creditsText(cost) : ''
}

/** For a flight, it is the chance that the Entanglement at its end comes to nothing. */
export function chanceText(game: Game, { choice, odds }: Offer): string {
  if (choice.do !== 'fly') return odds?.success === undefined ? '' : percent(odds.success)
  const table = 'spaceEntanglement'
  const clear = chancesOf({ ...game, at: choice.system }, { for: 'table', table })
    .filter(({ result }) => !rowsOf(game, table)[result].effects?.length)
    .reduce((sum, { chance }) => sum + chance, 0)
  return `${percent(Math.min(1, clear))} clear`
}

export function detailOf(game: Game, { choice, detail = '' }: Offer): string {
  if (choice.do !== 'work' || choice.activity) return capitalised(detail)
  return game.crew
    .map((it) => `${nameOf(game, it)}: ${ACTIVITY_NAMES[activityOf(game, it)].toLowerCase()}`)
    .join('. ')
}

/** Groups whose title is the start of a sentence that the label ends. */
const LEADS = 'fly start port-repair repair seek heal jettison shoot run expose'.split(' ')

/** An option in one line, away from its group. */
export function summaryOf(game: Game, offer: Offer): string {
  const { choice, group, label } = offer
  const joint = choice.do === 'fly' || choice.do === 'start' ? ' ' : ': '
  const lead = choice.do === 'improve' ? 'Buy ' : LEADS.includes(choice.do) ? group + joint : ''
  const terms = [
    (offer.route || choice.do === 'luck') && offer.detail,
    priceText(offer),
    chanceText(game, offer),
  ].filter(Boolean)
  return `${lead}${label}${terms.length > 0 ? ` (${terms.join(', ')})` : ''}.`
}
