// What is worth repairing, and whether the crew or the port does it more cheaply.
import type { Choice } from '../engine/choice'
import { componentOf, type Game } from '../engine/game'
import { modifierOf } from '../engine/odds'
import { bestFirst, bonusOf, damagedIn, isOut, perilOf, portRepairsLeft } from '../engine/ship'
import { chanceOf } from '../model/tables'
import type { Part } from '../model/terms'
import { best, daysLeft, sum } from './needs'

/** Kept back for tomorrow's costs. */
const FLOAT = 150
/** What one worker's day is worth. */
const SHIFT = 300
const VITAL = 20_000

const CHANCES = Array.from({ length: 14 }, (_, needs) => chanceOf(needs))

/** What it is worth to be rid of a level of damage, in credits. */
const HARM: Record<Part, number> = {
  'fore-shield': 450,
  'aft-shield': 450,
  lounge: 450,
  scoring: 320,
  'cargo-hold': 500,
  'secret-hold': 900,
  cockpit: 1800,
  generator: 700,
  'power-core': 900,
  storage: 300,
  hyperdrive: 900,
  'lateral-control': 700,
  'life-support': 1000,
  computer: 360,
  sublight: 900,
  suits: 250,
  'top-turret': 650,
  'bottom-turret': 650,
}

/** Whether the ship cannot fly, or cannot carry what it must, until this is repaired. */
function isVital(game: Game, component: number): boolean {
  const { part } = componentOf(game, component)
  switch (part) {
    case 'hyperdrive':
    case 'sublight':
      return isOut(game, part)
    case 'generator':
    case 'power-core':
      return perilOf(game) === 'power'
    case 'suits':
    case 'life-support':
      return perilOf(game) === 'air'
    case 'cargo-hold':
      return isOut(game, part) && (isOut(game, 'secret-hold') || mustCarry(game, 'cargo'))
    case 'lounge':
      return isOut(game, part, 2) && mustCarry(game, 'passage')
    default:
      return false
  }
}

const mustCarry = ({ scenario, delivered }: Game, kind: string) =>
  scenario.deliveries.some((it, delivery) => it.kind === kind && !delivered.includes(delivery))

const harmOf = (game: Game, component: number): number =>
  isVital(game, component) ? VITAL : HARM[componentOf(game, component).part]

/** The extra credits that make a repair cheapest, counting the days that failures waste. */
function ownRepair(game: Game, component: number, modifier: number, budget = Infinity) {
  const { needs, cost } = componentOf(game, component)
  const day = isVital(game, component) || daysLeft(game) < 3 ? 5 * SHIFT : SHIFT
  let found = { extra: 0, expected: Infinity }
  for (let extra = 0; extra <= 8 && cost * (1 + extra) <= budget; extra++) {
    const chance = CHANCES[Math.max(0, Math.min(needs - modifier - extra, 13))]
    const expected = (cost * (1 + extra) + day) / chance - day
    if (expected < found.expected) found = { extra, expected }
    if (chance === 1) break
  }
  return found
}

const bestSkill = (game: Game) => bonusOf(game, bestFirst(game, game.crew, 'repair')[0], 'repair')

const ownCost = (game: Game, component: number, skill: number) =>
  Math.min(ownRepair(game, component, skill).expected, componentOf(game, component).price)

/** Kept in hand for the drive, since a ship that is adrift with no credits stays adrift. */
export const flightFund = (game: Game): number =>
  2 * sum(game.scenario.parts.sublight, (it) => componentOf(game, it).cost)

export const isCrippled = (game: Game): boolean => damagedIn(game).some((it) => isVital(game, it))

/** What may be spent on that repair. */
function budgetFor(game: Game, component: number): number {
  if (isVital(game, component)) return game.credits
  if (isCrippled(game)) return game.credits - billOf(game) - flightFund(game)
  const isNearlyWon = game.scenario.level.goal.repaired && sum(game.damage, (it) => it) < 3
  return game.credits - (isNearlyWon ? 0 : flightFund(game))
}

/** The least that a sound ship is likely to cost. */
export function billOf(game: Game): number {
  const skill = bestSkill(game)
  return sum(damagedIn(game), (it) => game.damage[it] * ownCost(game, it, skill))
}

/** The harm that the crew could afford to put right. */
export const mendable = (game: Game): number =>
  sum(damagedIn(game), (it) =>
    componentOf(game, it).cost <= budgetFor(game, it) ? game.damage[it] * harmOf(game, it) : 0,
  )

export function portRepair(game: Game): Choice | undefined {
  if (portRepairsLeft(game) === 0) return undefined
  const damaged = damagedIn(game).filter((it) => componentOf(game, it).price <= game.credits)
  if (damaged.length === 0) return undefined
  const { repaired, credits = 0 } = game.scenario.level.goal
  const skill = bestSkill(game)
  const spare = game.credits - FLOAT - billOf(game)
  const pick = best(damaged, (component) => {
    const { price } = componentOf(game, component)
    const premium = price - ownCost(game, component, skill)
    if (isVital(game, component)) return premium < 1500 || spare > 2 * price ? VITAL - price : 0
    if (repaired) return premium <= spare - credits ? 1 / (1 + premium) : 0
    const isSaving = credits > 0 && (daysLeft(game) < 4 || game.credits >= credits)
    if (isSaving || game.credits - price < 4 * FLOAT) return 0
    return harmOf(game, component) * (credits === 0 && spare > 3000 ? 2 : 1) - price
  })!
  return pick.worth > 0 ? { do: 'port-repair', component: pick.item } : undefined
}

/** The best mechanic goes first, with help only where there are more hands than jobs. */
export function crewRepair(game: Game, workers: readonly number[]): Choice | undefined {
  const damaged = damagedIn(game)
  const [first, ...rest] = bestFirst(game, workers, 'repair')
  const pools = isCrippled(game) || sum(damaged, (it) => game.damage[it]) === 1
  const who = [first, ...rest.filter((it) => pools && bonusOf(game, it, 'repair') > 0)]
  const modifier = modifierOf(game, { for: 'repair', who, component: damaged[0], extra: 0 })
  const { repaired } = game.scenario.level.goal
  const pick = best(damaged, (component) => {
    const { expected } = ownRepair(game, component, modifier, budgetFor(game, component))
    const { price } = componentOf(game, component)
    if (isVital(game, component)) return VITAL / (1 + expected)
    const worth = repaired ? price + SHIFT + harmOf(game, component) / 2 : harmOf(game, component)
    return worth - expected
  })
  if (!pick || pick.worth <= 0) return undefined
  const { extra } = ownRepair(game, pick.item, modifier, budgetFor(game, pick.item))
  return { do: 'repair', who, component: pick.item, extra }
}
