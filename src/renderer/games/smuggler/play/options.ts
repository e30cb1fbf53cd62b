// The engine's offers, shaped by what the player has set: who rolls, who is paid, and how much extra is paid.
import { formatCount } from '@shared/base/text'
import { copyGame, nameOf, phaseOf, type Game } from '@shared/games/smuggler/engine/game'
import { paymentsBut, unaffordable } from '@shared/games/smuggler/engine/options'
import { apply, refusalOf, type Choice } from '@shared/games/smuggler/engine/play'
import {
  activityOf,
  dailyCosts,
  wagedCrew,
  wageOf,
  workersOn,
} from '@shared/games/smuggler/engine/ship'
import type { Action } from '@shared/games/smuggler/model/game-schema'
import { choicesOf, offerOf, type Offer } from '@shared/games/smuggler/play/offers'

export interface Option extends Offer {
  /** All who could pool their skill in this roll. */
  pool?: readonly number[]
  /** A step that must come first. */
  after?: Action
}

interface Settings {
  /** Those whom the player has switched: out of this roll, or into or out of the day’s pay. */
  apart: readonly number[]
  extra: number
}

/** At first it is only those whom the credits do not stretch to. */
function unpaidWith(game: Game, apart: readonly number[]): number[] {
  const short = unaffordable(game)
  return wagedCrew(game).filter((member) => short.includes(member) !== apart.includes(member))
}

export function optionsOf(game: Game, { apart, extra }: Settings): Option[] {
  const isPayday = phaseOf(game) === 'costs'
  const payments = (isPayday ? paymentsBut(unpaidWith(game, apart)) : [])
    .filter((choice) => !refusalOf(game, choice))
    .map((choice) => offerOf(game, choice))
  const others = choicesOf(game).flatMap((offer): Option | Option[] => {
    const { choice } = offer
    if (isPayday && choice.do === 'pay') return []
    const paid = Math.min(extra, offer.extra?.most ?? 0)
    const more = paid > 0 && { extra: paid }
    if (!('who' in choice)) return more ? offerOf(game, { ...choice, ...more } as Choice) : offer
    const pool =
      choice.do === 'shoot' ? game.fight!.ready : workersOn(game, game.tasks[choice.who[0]]!)
    if (choice.who.length < pool.length) return []
    const chosen = pool.filter((member) => !apart.includes(member))
    const who = chosen.length > 0 ? chosen : pool
    return { ...offerOf(game, { ...choice, who, ...more } as Choice), pool }
  })
  return [...payments, ...others]
}

export interface CrewSwitch {
  member: number
  text: string
  isOn: boolean
  isLocked: boolean
}

/** Who can be switched into or out of an option. For most options there is no one. */
export function switchesFor(
  game: Game,
  { choice, pool = [], members = [] }: Option,
  apart: readonly number[],
): { label: string; switches: CrewSwitch[]; hint?: string } {
  if (choice.do === 'pay' && phaseOf(game) === 'costs') return whoIsPaid(game, apart)
  const switches = (pool.length > 1 ? pool : []).map((member) => {
    const isOn = members.includes(member)
    return { member, text: nameOf(game, member), isOn, isLocked: isOn && members.length === 1 }
  })
  return { label: 'Who rolls', switches }
}

function whoIsPaid(game: Game, apart: readonly number[]) {
  const unpaid = unpaidWith(game, apart)
  const left = game.credits - dailyCosts(game, unpaid, true)
  const switches = wagedCrew(game).map((member) => {
    const [wage, isOn] = [wageOf(game, member), !unpaid.includes(member)]
    const text = `${nameOf(game, member)} (${formatCount(wage)})`
    return { member, text, isOn, isLocked: !isOn && wage > left }
  })
  const isShort = switches.some((it) => it.isLocked) && switches.some((it) => it.isOn)
  const hint = 'There is not enough for all. To pay someone else, first leave another out.'
  return { label: 'Who is paid', switches, ...(isShort && { hint }) }
}

/** The repairs that could be tried if the day, which is still being planned, were spent on them. */
export function repairsToStart(game: Game): Option[] {
  const isAssigned = game.crew.some((member) => activityOf(game, member) === 'repair')
  const work = isAssigned
    ? ({ do: 'work' } as const)
    : ({ do: 'work', activity: 'repair' } as const)
  if (phaseOf(game) !== 'plan' || refusalOf(game, work)) return []
  const working = copyGame(game)
  apply({ game: working }, work)
  return optionsOf(working, { apart: [], extra: 0 })
    .filter(({ choice }) => choice.do === 'repair')
    .map((option) => ({ ...option, after: work }))
}

interface Group {
  title: string
  options: Option[]
  /** A long list that the map or the ship offers too, or a seldom-used one, starts shut. */
  isShut: boolean
}

/** These are made on the character sheet and in the crew's list. */
const ELSEWHERE: Choice['do'][] = ['improve', 'assign', 'station']

function titleOf(game: Game, { choice, group }: Option): string {
  if (choice.do === 'fly' && game.loads.some(({ to }) => to === choice.system)) return 'Deliver to'
  if (choice.do !== 'work' || !choice.activity) return group
  return game.crew.length > 1 ? 'Or put everyone on' : 'Spend the day on'
}

export function groupsOf(game: Game, options: Option[]): Group[] {
  const isDue = (option: Option) => titleOf(game, option) === 'Deliver to'
  // What is easy to miss goes first, and so does the best use of Luck, after keeping the roll.
  const rank = (it: Option) => {
    if (it.choice.do === 'keep') return Number.MAX_VALUE
    return it.gain ?? +(isDue(it) || (it.choice.do === 'collect' && phaseOf(game) === 'plan'))
  }
  const groups = new Map<string, Group>()
  for (const option of options.toSorted((a, b) => rank(b) - rank(a))) {
    const { choice } = option
    if (ELSEWHERE.includes(choice.do)) continue
    const title = titleOf(game, option)
    const isShut = !isDue(option) && ['fly', 'port-repair', 'jettison'].includes(choice.do)
    if (!groups.has(title)) groups.set(title, { title, options: [], isShut })
    groups.get(title)!.options.push(option)
  }
  return [...groups.values()]
}
