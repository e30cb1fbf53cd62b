// A choice is an action with numbers in place of names.
import { quoted } from '../../../base/text'
import { Refusal } from '../../../play/rules'
import { NAMING_FIELDS } from '../model/game-references'
import type { Action } from '../model/game-schema'
import { NOUNS } from '../model/words'
import { componentOf, decisionOf, type Game, type Lot, type Roll } from './game'
import { lotOf } from './loads'
import type { Scenario } from './scenario'
import { dailyCosts, gunnerOf } from './ship'

type Numbered<Value> = Value extends string
  ? number
  : Value extends string[]
    ? readonly number[]
    : Value

type ChoiceFor<Of> = {
  [Key in keyof Of as Exclude<Key, 'rolls' | 'note'>]: Key extends keyof typeof NAMING_FIELDS
    ? Numbered<Of[Key]>
    : Of[Key]
}

export type Choice = ChoiceFor<Action>

type Named = (typeof NAMING_FIELDS)[keyof typeof NAMING_FIELDS]

/** Actions count these from 1. */
const COUNTED = ['load', 'fighter']

function namesIn({ board, crew, level, deliveries }: Scenario, kind: Named): string[] {
  if (kind === 'section') return board.ids
  return { crew, component: level.components, delivery: deliveries }[kind].map(({ name }) => name)
}

function translated<From>(
  source: object,
  step: number,
  one: (kind: Named, value: From) => unknown,
): unknown {
  const entries = Object.entries(source).flatMap(([key, value]) => {
    const kind =
      Object.hasOwn(NAMING_FIELDS, key) && NAMING_FIELDS[key as keyof typeof NAMING_FIELDS]
    if (value === undefined) return []
    if (!kind) return [[key, COUNTED.includes(key) ? value + step : value]]
    return [[key, Array.isArray(value) ? value.map((it) => one(kind, it)) : one(kind, value)]]
  })
  return Object.fromEntries(entries)
}

export const actionOf = ({ scenario }: Game, choice: Choice) =>
  translated<number>(choice, 1, (kind, index) => namesIn(scenario, kind)[index]) as Action

/** @throws Refusal if it names something that the scenario lacks. */
export const choiceOf = ({ scenario }: Game, action: Action) =>
  translated<string>(action, -1, (kind, name) => {
    const index = namesIn(scenario, kind).indexOf(name)
    if (index < 0) throw new Refusal(`There is no ${NOUNS[kind]} called ${quoted(String(name))}.`)
    return index
  }) as Choice

/** The load that an `accept` or a `collect` would take aboard. */
export function lotFor(game: Game, choice: Choice): Lot | undefined {
  if (choice.do === 'collect') return lotOf(game, choice.delivery)
  const decision = decisionOf(game)
  if (choice.do !== 'accept' || decision?.at !== 'offer') return undefined
  return choice.system === undefined ? decision.lot : { ...decision.lot, to: choice.system }
}

/** In credits. */
export function costOf(game: Game, choice: Choice): number {
  const decision = decisionOf(game)
  switch (choice.do) {
    case 'port-repair':
      return componentOf(game, choice.component).price
    case 'repair':
      return componentOf(game, choice.component).cost * (1 + (choice.extra ?? 0))
    case 'heal':
      return game.scenario.level.costs.healing * (choice.extra ?? 0)
    case 'accept':
      return decision?.at === 'offer' ? decision.lot.cost : 0
    case 'buy':
      return decision?.at === 'sale' ? decision.cost : 0
    case 'pay':
      return decision?.at === 'debt'
        ? decision.amount
        : dailyCosts(game, choice.unpaid, choice.skipDocking)
    default:
      return 0
  }
}

/** The roll that a legal choice makes at once, if any. */
export function rollFor(game: Game, choice: Choice): Roll | undefined {
  const decision = decisionOf(game)
  switch (choice.do) {
    case 'roll':
      return decision?.at === 'roll' ? decision.roll : undefined
    case 'repair':
      return {
        for: 'repair',
        who: choice.who,
        component: choice.component,
        extra: choice.extra ?? 0,
      }
    case 'heal':
      return { for: 'heal', member: choice.member, extra: choice.extra ?? 0 }
    case 'seek':
      return { for: 'table', table: game.tasks[choice.who[0]] as Lot['kind'], who: choice.who }
    case 'shoot':
      return { for: 'table', table: 'trooperTarget', who: choice.who }
    case 'run':
      return { for: 'table', table: `${choice.daring}Run` }
    case 'fire': {
      const { turret, fighter } = choice
      const who = [gunnerOf(game, turret)]
      return { for: 'table', table: 'fighterTarget', who, turret, fighter }
    }
    default:
      return undefined
  }
}
