// A player's options, and how a game stands, in words.
import { capitalised, counted, formatCount, listed, percent } from '@shared/base/text'
import { tagsOf } from '@shared/games/smuggler/drawing/plates'
import { kindText, SIGNS } from '@shared/games/smuggler/drawing/signs'
import { nameOf, systemNameOf, type Game } from '@shared/games/smuggler/engine/game'
import { chancesOf, rowsOf } from '@shared/games/smuggler/engine/odds'
import { hasPort } from '@shared/games/smuggler/engine/scenario'
import { activityOf, totalWanted } from '@shared/games/smuggler/engine/ship'
import type { Activity } from '@shared/games/smuggler/model/terms'
import { ACTIVITY_NAMES, creditsText, type GoalPart } from '@shared/games/smuggler/model/words'
import type { Offer } from '@shared/games/smuggler/play/offers'
import { hasStarted, leftToDo } from './pieces'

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

/** "Brannock: Settled, 1 port repair a day, Wanted 2." */
export function systemText(game: Game, system: number): string {
  const { scenario, wanted } = game
  const { repairs } = scenario.systems[system]
  const facts = [
    kindText(scenario.systems[system]),
    repairs && hasPort(scenario, system) && `${counted(repairs, 'port repair')} a day`,
    ...tagsOf(leftToDo(game), scenario.systems[system]).map((it) => SIGNS[it].name),
    wanted[system] > 0 && `Wanted ${wanted[system]}`,
  ]
  return `${scenario.names[system]}: ${facts.filter(Boolean).join(', ')}.`
}

/** Where an on-going captain begins, and what troubles come along. */
export function openingText(game: Game): string {
  const some = (count: number, thing: string) => (count > 0 ? [counted(count, thing)] : [])
  const granted = game.scenario.level.start.credits
  const troubles = [
    ...some(game.damage.filter((level) => level > 0).length, 'damaged component'),
    ...some(
      game.crew.reduce((sum, it) => sum + game.wounds[it], 0),
      'wound',
    ),
    ...some(totalWanted(game), 'Wanted counter'),
  ]
  return [
    hasStarted(game) && `The ship is at ${systemNameOf(game)}.`,
    troubles.length > 0 && `${capitalised(listed(troubles))} carried over.`,
    granted && `Of the credits, ${formatCount(granted)} come with this scenario.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** "In 7 days: 1 load delivered, 2 fighters beaten and 1 circle of Luck spent." */
export function tallyText({ round, tally }: Game): string {
  const some = (count: number, thing: string, end: string) =>
    count > 0 ? [`${counted(count, thing)} ${end}`] : []
  const feats = [
    ...some(tally.delivered, 'load', 'delivered'),
    ...some(tally.troopers, 'trooper', 'beaten'),
    ...some(tally.fighters, 'fighter', 'beaten'),
    ...some(tally.luckSpent, 'circle', 'of Luck spent'),
  ]
  return feats.length > 0 ? `In ${counted(round, 'day')}: ${listed(feats)}.` : ''
}

/** How far a part of the goal has got, where that can be counted. */
export function standingOf(game: Game, { key, index }: GoalPart): string {
  switch (key) {
    case 'repaired':
      return `${game.damage.filter((level) => level > 0).length} to go`
    case 'credits':
      return `${formatCount(game.scenario.level.goal.credits! - game.credits)} to go`
    case 'deliveries':
      return game.loads.some(({ delivery }) => delivery === index) ? 'aboard' : ''
    case 'smuggled':
    case 'troopers':
    case 'fighters':
      return `${game.tally[key]} so far`
    case 'wanted':
      return `${totalWanted(game)} now`
    case 'run':
    case 'endAt':
      return ''
  }
}
