import type { Die, Pool, Result } from '../../../base/dice/roll'
import type { LinkState } from '../../../map/schema'
import type { Ability, Attack, Attribute, Weapon } from '../model/schema'

export type Phase = 'movement' | 'action'

export type Ending =
  | { cause: 'objectives' }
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
  'holds' | 'in-reach' | 'nearer' | 'further' | 'further-in-reach' | 'towards-waypoint'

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
  | { kind: 'activation'; enemy: number; tactic: number; from: number; move: EnemyMove }
  | {
      kind: 'aim'
      enemy: number
      tactic: number
      hero?: number
      inReach: readonly number[]
      tied: boolean
    }
  | { kind: 'defence'; enemy: number; attack: Attack; hero: number; roll: Roll }
  | { kind: 'damage'; creature: number; amount: number; health: number; by: number | undefined }
  | { kind: 'defeat'; creature: number; section: number }
  | { kind: 'heal'; hero: number; amount: number; health: number }
  | { kind: 'tracker'; tracker: number; change: number; value: number }
  | { kind: 'event'; event: number }
  | { kind: 'say'; text: string }
  | { kind: 'link'; link: number; state: LinkState }
  | { kind: 'call'; creature: number }
  | { kind: 'arrival'; creature: number; section: number }
  | { kind: 'end'; ending: Ending }

export type Listener = (event: GameEvent) => void
