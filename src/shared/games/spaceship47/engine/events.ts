import type { Die, Pool, Result } from '../../../base/dice/roll'
import type { LinkState } from '../../../map/schema'
import type { Effect } from '../model/effect-kinds'
import type { Ability, Attack, Attribute, Power, Weapon } from '../model/schema'

export type Phase = 'movement' | 'action'

export type Ending =
  /** With the text of a `win` effect, if that stood for them. */
  | { cause: 'objectives'; text?: string }
  | { cause: 'party-defeated' }
  | { cause: 'event'; text: string }
  | { cause: 'tracker'; tracker: number }

export interface Roll {
  attribute: Attribute
  pool: Pool
  result: Result
  /** The first throw and each re-roll of a tie. Empty where the result was set against the dice. */
  throws: Die[][]
}

/** Why an enemy ended its move where it did. */
export type MoveReason =
  | 'holds'
  | 'in-reach'
  | 'nearer'
  | 'further'
  | 'further-in-reach'
  | 'towards-waypoint'
  | 'towards-quarry'
  | 'quarry-in-reach'
  | 'cannot-move'

export interface EnemyMove {
  to: number
  reason: MoveReason
  /** The distance, from `to`, that decided it. */
  distance: number
  /** The section that it is heading for, if any. */
  waypoint?: number
  /** Other choices that were as good, and lost the tie-break. */
  tied: number[]
}

/** What the engine reports to its listener. Creatures, sections and the rest go by number. */
export type GameEvent =
  | { kind: 'round'; round: number }
  | { kind: 'arrangement' }
  | { kind: 'phase'; phase: 'action' | 'enemy' }
  | { kind: 'pass'; hero: number; phase: Phase }
  | { kind: 'move'; hero: number; from: number; to: number; roll?: Roll; ability?: Ability }
  | { kind: 'attack'; hero: number; weapon: Weapon; target: number; roll: Roll }
  | { kind: 'throw'; hero: number; weapon: Weapon; aim: number; lands: number; roll?: Roll }
  | { kind: 'task'; hero: number; task: number; roll: Roll }
  /** `aim` is a section for a power that is aimed at one, and otherwise a creature. */
  | { kind: 'power'; hero: number; power: Power; aim: number; roll?: Roll }
  | { kind: 'clearing'; hero: number; terrain: number; section: number; roll: Roll }
  | { kind: 'chance'; enemy: number; type: number; tactic: number; applies: boolean }
  | {
      kind: 'activation'
      enemy: number
      type: number
      tactic: number
      from: number
      move: EnemyMove
    }
  | {
      kind: 'aim'
      enemy: number
      type: number
      tactic: number
      hero?: number
      inReach: readonly number[]
      tied: boolean
    }
  | { kind: 'defence'; enemy: number; attack: Attack; hero: number; roll: Roll }
  | { kind: 'damage'; creature: number; amount: number; health: number; by: number | undefined }
  | { kind: 'defeat'; creature: number; section: number }
  | { kind: 'heal'; creature: number; amount: number; health: number }
  /** Its statuses changed a hit's damage by that much. */
  | { kind: 'armour'; creature: number; change: number }
  | { kind: 'status'; creature: number; status: number; change: number; count: number }
  /** It is about to take the damage of a status, or of a terrain. */
  | { kind: 'suffering'; creature: number; status: number }
  | { kind: 'exposure'; creature: number; terrain: number }
  | { kind: 'terrain'; terrain: number; section: number; isPlaced: boolean }
  | { kind: 'spread'; terrain: number; section: number; options: number[] }
  | { kind: 'table'; row: number; rows: Effect[][] }
  | { kind: 'moved'; creature: number; from: number; to: number }
  | { kind: 'gift'; hero: number; name: string }
  | { kind: 'become'; enemy: number; type: number }
  | { kind: 'extra'; hero: number; count: number }
  /** A delayed event has been set off. */
  | { kind: 'countdown'; event: number }
  | { kind: 'tracker'; tracker: number; change: number; value: number }
  | { kind: 'event'; event: number }
  | { kind: 'say'; text: string }
  | { kind: 'link'; link: number; state: LinkState }
  | { kind: 'call'; creature: number }
  | { kind: 'arrival'; creature: number; section: number }
  | { kind: 'end'; ending: Ending }

export type Listener = (event: GameEvent) => void
