import type { Random } from '../../../base/dice/random'
import type { Outcome } from '../../../play/rules'
import type { Layout, Threat } from './layout'
import type { Station } from './station'

export type Pace = 'walk' | 'run' | 'flee'

/** What the game is waiting for. */
export type Phase = 'choose' | 'move' | 'initiative' | 'enemy-initiative' | 'enemy-attack' | 'over'

export interface HeroState {
  /** Where they are, or last were. Heroes may share a space. */
  space: number
  wounds: number
  aboard: boolean
  blaster: boolean
  sabre: boolean
  detonators: number
  medpacs: number
  /** The enemies in this Hero's fight, in the order in which they answer. */
  foes: readonly number[]
  /** The roll that stands for this fight, or 0. */
  initiative: number
}

export interface Move {
  to: number
  /** Every space entered, ending with `to`. */
  path: readonly number[]
  /** What is picked up on the way. */
  items: readonly number[]
}

/** An enemy about to join a fight. */
export interface Newcomer {
  enemy: number
  /** 0 until it has rolled. */
  initiative: number
}

/** The read-only lists are replaced, never changed, so copies share them. */
export interface Game {
  station: Station
  layout: Layout
  random: Random
  outcome: Outcome
  /** Every Hero has one turn in a round. */
  round: number
  /** Whose turn it is. */
  hero: number
  phase: Phase
  heroes: HeroState[]
  /** By enemy. One that is shut down has as many as defeat it. */
  enemyWounds: number[]
  /** By item, droid and computer. */
  taken: boolean[]
  broken: boolean[]
  hacked: boolean[]
  controlRoomReached: boolean
  /** In the `move` phase: how the Hero set off, the spaces rolled and where they lead. */
  pace: Pace
  spaces: number
  moves: readonly Move[]
  newcomers: readonly Newcomer[]
  /** The enemies still to attack before the turn ends. */
  attackers: readonly number[]
}

export const copyGame = (game: Game): Game => ({
  ...game,
  random: game.random.copy(),
  heroes: game.heroes.map((hero) => ({ ...hero })),
  enemyWounds: [...game.enemyWounds],
  taken: [...game.taken],
  broken: [...game.broken],
  hacked: [...game.hacked],
})

export const activeHero = (game: Game): HeroState => game.heroes[game.hero]

export const isStanding = (game: Game, enemy: number): boolean =>
  game.enemyWounds[enemy] < game.station.enemies[enemy].lives

export function isGuarded(game: Game, space: number): boolean {
  const enemy = game.station.enemyAt[space]
  return enemy >= 0 && isStanding(game, enemy)
}

/** The enemies who would fight a Hero who stopped there, nearest first. */
export function threatsAt(game: Game, space: number): readonly Threat[] {
  const threats = game.layout.threats(space)
  return threats.length === 0 ? threats : threats.filter(({ enemy }) => isStanding(game, enemy))
}

/** From the Hero whose turn it is, or 0 if the enemy is out of range or out of view. */
export function distanceTo(game: Game, enemy: number): number {
  const threats = game.layout.threats(activeHero(game).space)
  return threats.find((threat) => threat.enemy === enemy)?.distance ?? 0
}

/** A working droid within one space, or -1. */
export function droidBeside({ station, layout, broken }: Game, space: number): number {
  return station.droids.findIndex(
    (it, droid) => !broken[droid] && layout.isWithinOne(space, it.space),
  )
}
