import { RULESET, type Enemy, type Level } from './schema'

export const HERO_NAMES = ['Wren', 'Odo', 'Marisol', 'Pike']

/** Enemies ready to place. */
export const ENEMY_PRESETS: Omit<Enemy, 'space'>[] = [
  { name: 'Trooper', weapons: ['blaster'] },
  { name: 'Bounty hunter', weapons: ['blaster', 'sabre'] },
  { name: 'Boss', weapons: ['blaster', 'sabre'], boss: true },
]

/** Target numbers for a newly placed piece. Even a wounded Hero can beat each. */
export const USUAL_TARGETS = { hotwire: 5, repair: 4, hack: 5 } as const

/** Between the centres of neighbouring spaces, in millimetres. */
export const SPACING = 40

/** An empty map, with one Hero. */
export function newLevel(): Level {
  return {
    format: 2,
    ruleset: RULESET,
    title: 'Untitled level',
    map: { look: 'deck', sections: [], links: [] },
    heroes: [{ name: HERO_NAMES[0] }],
    items: [],
    droids: [],
    enemies: [],
    blastDoors: [],
    computers: [],
    houseRules: { fightAtShip: true },
  }
}
