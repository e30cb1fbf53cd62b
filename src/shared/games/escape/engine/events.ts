import type { ItemKind, Weapon } from '../model/schema'
import type { Pace } from './game'

export interface Roll {
  faces: number[]
  /** With the running bonus, if there is one. */
  total: number
  /** For a roll against a target number: the least total that succeeds. */
  needs?: number
  success?: boolean
}

/** Heroes, enemies, spaces, links and pieces go by their numbers in the station. */
export type GameEvent =
  | { kind: 'turn'; round: number; hero: number }
  | { kind: 'pace'; hero: number; pace: Pace; roll: Roll }
  | { kind: 'move'; hero: number; from: number; to: number; path: readonly number[] }
  | { kind: 'wait'; hero: number }
  | { kind: 'pick-up'; hero: number; item: number; what: ItemKind }
  | { kind: 'control-room'; hero: number }
  | { kind: 'door'; link: number }
  | { kind: 'aboard'; hero: number }
  | { kind: 'fight'; hero: number; space: number; enemies: number[]; ran: boolean }
  | { kind: 'initiative'; hero: number; roll: Roll }
  | { kind: 'enemy-initiative'; hero: number; enemy: number; roll: Roll; first: boolean }
  | { kind: 'got-away'; hero: number; enemy: number }
  | { kind: 'out-of-reach'; hero: number; enemy: number }
  | ({ kind: 'attack'; weapon: Weapon | 'detonator' } & Attack)
  | ({ kind: 'enemy-attack'; weapon: Weapon } & Attack)
  | ({ kind: 'hero-hurt'; weapon: Weapon; space: number } & Hurt)
  | ({ kind: 'enemy-hurt' } & Hurt)
  | { kind: 'healed'; hero: number; by: 'droid' | 'medpac' }
  | { kind: 'medpac'; hero: number; roll: Roll }
  | { kind: 'hotwire'; hero: number; door: number; roll: Roll }
  | { kind: 'repair'; hero: number; droid: number; roll: Roll }
  | { kind: 'hack'; hero: number; computer: number; roll: Roll }
  | { kind: 'shut-down'; enemy: number }
  | { kind: 'end'; outcome: 'won' | 'lost' }

interface Attack {
  hero: number
  enemy: number
  distance: number
  roll: Roll
}

interface Hurt {
  hero: number
  enemy: number
  /** How many the victim now has. */
  wounds: number
  defeated: boolean
}

export type Listener = (event: GameEvent) => void
