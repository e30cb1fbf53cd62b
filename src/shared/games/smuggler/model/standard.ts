// The ship and the character sheet that a new scenario starts with.
import type { Component, Costs, Rolls, Sheet } from './schema'
import type { Part } from './terms'

/** The figures are the published ones, but for the last three components. */
const COMPONENTS: [name: string, part: Part, needs: number, cost: number, price: number][] = [
  ['Fore Shield', 'fore-shield', 4, 50, 300],
  ['Aft Shield', 'aft-shield', 4, 50, 300],
  ['Bunks/Lounge', 'lounge', 3, 50, 200],
  ['Carbon Scoring 1', 'scoring', 4, 100, 300],
  ['Carbon Scoring 2', 'scoring', 4, 100, 300],
  ['Carbon Scoring 3', 'scoring', 4, 100, 300],
  ['Cargo Hold', 'cargo-hold', 5, 250, 1000],
  ['Secret Hold', 'secret-hold', 5, 200, 1000],
  ['Cockpit', 'cockpit', 8, 500, 2500],
  ['Emergency Generator', 'generator', 6, 150, 550],
  ['Power Core', 'power-core', 6, 400, 1200],
  ['Equipment Storage', 'storage', 5, 50, 250],
  ['Hyperdrive', 'hyperdrive', 8, 500, 2500],
  ['Lateral Control', 'lateral-control', 6, 250, 600],
  ['Life Support', 'life-support', 7, 300, 950],
  ['Main Computer', 'computer', 4, 100, 350],
  ['Sublight Drive', 'sublight', 6, 100, 300],
  ['Vacuum Suits', 'suits', 4, 50, 200],
  ['Top Turret', 'top-turret', 6, 150, 600],
  ['Bottom Turret', 'bottom-turret', 6, 150, 600],
]

export const standardComponents = (): Component[] =>
  COMPONENTS.map(([name, part, needs, cost, price]) => ({ name, part, needs, cost, price }))

export const standardSheet = (): Sheet => ({
  points: 7,
  pointsPerScenario: 4,
  credits: 1000,
  circles: 3,
  prices: {
    piloting: { points: 2, most: 4 },
    gunnery: { points: 2, most: 4 },
    blaster: { points: 2, most: 4 },
    repair: { points: 1, most: 4 },
    charisma: { points: 2, most: 4 },
    cunning: { points: 2, most: 4 },
    luck: { points: 1, most: 99 },
    hull: { points: 2, most: 3 },
    shields: { points: 3, most: 2 },
    guns: { points: 2, most: 2 },
    engines: { points: 2, most: 3 },
    holds: { points: 1, most: 2 },
  },
})

export const standardCosts = (): Costs => ({ docking: 50, brokenLounge: 50, healing: 50 })

export const standardRolls = (): Rolls => ({
  heal: 8,
  asteroids: 10,
  wildernessRepair: -1,
  adriftRepair: -2,
})
