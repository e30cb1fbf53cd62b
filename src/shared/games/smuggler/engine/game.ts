import type { Random } from '../../../base/dice/random'
import type { Outcome } from '../../../play/rules'
import type { Effect, TableId } from '../model/tables'
import {
  CAPTAIN_NAME,
  type Activity,
  type Height,
  type Improvement,
  type LoadKind,
  type Side,
  type Station,
  type Turret,
} from '../model/terms'
import { CAPTAIN, type Route, type Scenario } from './scenario'

/** A load that is not yet aboard. */
export interface Lot {
  name: string
  kind: LoadKind
  /** `NONE` for goods to sell anywhere, whose buyer picks the destination. */
  to: number
  cost: number
  /** In all. With `dice`, it multiplies their total. */
  pays: number
  dice?: number
  wanted: number
  /** Which of the goal's deliveries it is. */
  delivery?: number
}

export interface Load extends Lot {
  route: Route
  /** When it came aboard. It is due the day after. */
  day: number
  /** The component that it is in. */
  hold: number
  late?: true
}

/** Where an effect comes from, and whom it concerns. */
export interface Source {
  table: TableId
  /** The row's. */
  name: string
  /** Who is shot at or unpaid. Otherwise it is the captain. */
  member?: number
  fighter?: number
}

export interface TableRoll {
  for: 'table'
  table: TableId
  who?: readonly number[]
  member?: number
  fighter?: number
  turret?: Turret
}

export type PickRoll = { for: 'pick'; among: readonly number[] } & (
  { what: 'component' | 'quitter' | 'misjump' } | { what: 'destination'; lot: Lot }
)

/** What a roll is for. Its modifiers are worked out when it is made. */
export type Roll =
  | TableRoll
  | PickRoll
  | { for: 'repair'; who: readonly number[]; component: number; extra: number }
  | { for: 'heal'; member: number; extra: number }
  | { for: 'asteroids' }
  | { for: 'amount'; effect: Effect; source: Source }

/** A step at which the game waits for an action. */
export type Decision =
  | {
      at:
        | 'spend'
        | 'start'
        | 'plan'
        | 'work'
        | 'costs'
        | 'partner'
        | 'daring'
        | 'shoot'
        | 'expose'
        | 'guns'
    }
  | { at: 'offer'; lot: Lot }
  | { at: 'sale'; what: 'luck' | 'pardon'; cost: number }
  | { at: 'debt'; name: string; amount: number; otherwise: Pending }
  | { at: 'roll'; roll: Roll }
  /** For a pick, `total` is the place in its list. */
  | { at: 'luck'; roll: Roll; total: number }

export type Automatic =
  | { at: 'morning' | 'night' | 'approach' | 'landing' | 'fight-turn' | 'battle-turn' }
  | { at: 'effect'; effect: Effect; source: Source }
  | { at: 'leg'; route: Route; index: number }
  | { at: 'hits'; left: number }
  | { at: 'troopers-fire'; left: number }
  | { at: 'fighters-fire'; next: number }

export type Pending = Decision | Automatic

export interface Fight {
  turn: number
  troopers: number
  /** Those who may still shoot this turn. */
  ready: readonly number[]
  /** Those who will miss the next turn. */
  stunned: readonly number[]
  /** Whom the troopers fire at, or `NONE`. */
  target: number
}

export interface Fighter {
  height: Height
  side: Side
  down: boolean
}

export interface Battle {
  turn: number
  fighters: readonly Fighter[]
  /** By member. */
  stations: readonly Station[]
  /** Where each spent the last turn. */
  was: readonly Station[]
  prepared: readonly number[]
  fired: readonly Turret[]
  /** Who has fired from the cockpit this turn, or `NONE`. */
  remote: number
  /** The hits that the hull will yet ignore. */
  armour: number
}

/** One who is `gone` has quit or been dismissed, for this scenario. */
export type Status = 'free' | 'hired' | 'partner' | 'gone' | 'slain'
export type Cause = 'time' | 'captain' | 'power' | 'air' | 'destroyed' | 'resigned'

export interface Tally {
  troopers: number
  fighters: number
  /** Loads of contraband delivered. */
  smuggled: number
  /** Loads of every kind. */
  delivered: number
  luckSpent: number
  /** The most daring run made, and the most daring to get its best row, by place in `DARINGS`. */
  run: number
  bestRun: number
}

/** What is `readonly` is replaced and never changed, so that copies can share it. */
export interface Game {
  scenario: Scenario
  random: Random
  outcome: Outcome
  cause?: Cause
  /** The day. */
  round: number
  /** What is still to come, with the next step last. */
  stack: Pending[]
  name: string
  levels: Record<Improvement, number>
  points: number
  /** Circles. */
  luck: number
  credits: number
  notoriety: number
  firsts: readonly string[]
  /** The system that the ship is on, at or near. */
  at: number
  /** `adrift` is Dead in Space. */
  ship: 'landed' | 'flying' | 'adrift'
  /** By component: 1 is Damaged, and 2 Really Damaged. */
  damage: number[]
  /** By system. */
  wanted: number[]
  loads: readonly Load[]
  /** The goal's deliveries that have been made. */
  delivered: readonly number[]
  /** Who is aboard, the captain first. */
  crew: readonly number[]
  status: Status[]
  wounds: number[]
  /** What each was last told to do. See `activityOf`. */
  orders: Activity[]
  /** By member: today's activity, until it is resolved. */
  tasks: (Activity | undefined)[]
  /** Made today. */
  portRepairs: number
  /** On today's Entanglement roll. */
  heat: number
  /** On the next roll for a load. */
  contact: number
  /** The last day on which the ship cannot fly. */
  groundedUntil: number
  fight?: Fight
  battle?: Battle
  tally: Tally
}

export const copyGame = (game: Game): Game => ({
  ...game,
  random: game.random.copy(),
  stack: game.stack.slice(),
  levels: { ...game.levels },
  damage: game.damage.slice(),
  wanted: game.wanted.slice(),
  status: game.status.slice(),
  wounds: game.wounds.slice(),
  orders: game.orders.slice(),
  tasks: game.tasks.slice(),
  fight: game.fight && { ...game.fight },
  battle: game.battle && { ...game.battle },
  tally: { ...game.tally },
})

/** What the game is waiting for. There is nothing once it is over. */
export const decisionOf = ({ stack }: Game) => stack[stack.length - 1] as Decision | undefined

type Phase = Decision['at'] | 'over'

export const phaseOf = (game: Game): Phase => decisionOf(game)?.at ?? 'over'

/** Puts these steps, in this order, before all that was to come. */
export function next({ stack }: Game, ...steps: Pending[]): void {
  for (let index = steps.length - 1; index >= 0; index--) stack.push(steps[index])
}

export const rollOn = (table: TableId, more?: Partial<TableRoll>): Pending => ({
  at: 'roll',
  roll: { for: 'table', table, ...more },
})

/** The member of the crew, hired or not, who has that name already. */
export const namesakeOf = ({ scenario }: Game, name: string): string | undefined =>
  scenario.crew.find(
    (it, member) => member !== CAPTAIN && it.name.toLowerCase() === name.trim().toLowerCase(),
  )?.name

/** A captain who carries on may meet a namesake in a later scenario. */
export function nameOf(game: Game, member: number): string {
  if (member !== CAPTAIN) return game.scenario.crew[member].name
  return namesakeOf(game, game.name) ? `${CAPTAIN_NAME} ${game.name}` : game.name
}

export const systemNameOf = ({ scenario, at }: Game, system = at): string => scenario.names[system]

export const componentOf = ({ scenario }: Game, component: number) =>
  scenario.level.components[component]
