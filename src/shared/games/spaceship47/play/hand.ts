// What a Hero can take in hand in this phase: a weapon, a power, or nothing.
import type { HeroChoice } from '../engine/choices'
import { NOT_CARRIED, type Game } from '../engine/game'
import { powerUsesLeft, usesLeft } from '../engine/position'
import { isForPhase } from '../engine/heroes/powers'

export interface Held {
  kind: 'weapon' | 'power' | 'nothing'
  /** Among the Hero's weapons, or its powers. */
  slot: number
  name: string
  /** Its uses, or Infinity. */
  left: number
}

/** The first is never a power. Loot that the Hero has yet to find is left out. */
export function handOf(game: Game, hero: number): Held[] {
  const { weapons, powers } = game.mission.heroes[hero]
  const isMoving = game.phase === 'movement'
  const isCarried = ({ left }: Held) => left !== NOT_CARRIED
  const arms = (isMoving ? [] : weapons)
    .map(({ name }, slot): Held => ({
      kind: 'weapon',
      slot,
      name,
      left: usesLeft(game, hero, slot),
    }))
    .filter(isCarried)
  const others = powers
    .map(({ card: { name } }, slot): Held => ({
      kind: 'power',
      slot,
      name,
      left: powerUsesLeft(game, hero, slot),
    }))
    .filter((it) => isCarried(it) && isForPhase(game, hero, it.slot))
  const nothing: Held = {
    kind: 'nothing',
    slot: 0,
    name: isMoving ? 'Move' : 'No weapon',
    left: Infinity,
  }
  return [...(arms.length > 0 ? arms : [nothing]), ...others]
}

/** Moving, a task and clearing go with anything but a power. */
export function goesWith(choice: HeroChoice, { kind, slot }: Held): boolean {
  if (choice.do === 'attack') return kind === 'weapon' && slot === choice.weapon
  return choice.do === 'power' ? kind === 'power' && slot === choice.power : kind !== 'power'
}
