// The ship, the character sheet and their prices: what a file says, and what a new scenario starts with.
import * as z from 'zod'
import { fields, name, whole } from '../../../format/fields'
import { IMPROVEMENTS, keyed, PARTS, RANGES, type Part } from './terms'

const credits = whole(RANGES.credits)
const count = whole(RANGES.count)
const modifier = whole(RANGES.modifier)
const needs = whole(RANGES.needs)

/** An own repair `needs` that roll and has that `cost`. A port's has that `price`. */
export const component = fields({ name, part: z.enum(PARTS), needs, cost: credits, price: credits })

export const sheet = fields({
  points: count,
  /** For each scenario skipped. */
  pointsPerScenario: count,
  credits,
  /** For each level of Luck bought. */
  circles: count,
  prices: fields(keyed(IMPROVEMENTS, () => fields({ points: whole(RANGES.price), most: count }))),
})

export const costs = fields({ docking: credits, brokenLounge: credits, healing: credits })

export const rolls = fields({
  heal: needs,
  asteroids: needs,
  wildernessRepair: modifier,
  adriftRepair: modifier,
})

export type Component = z.infer<typeof component>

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

export const standardSheet = (): z.infer<typeof sheet> => ({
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

export const standardCosts = () => ({ docking: 50, brokenLounge: 50, healing: 50 })

export const standardRolls = () => ({
  heal: 8,
  asteroids: 10,
  wildernessRepair: -1,
  adriftRepair: -2,
})
