import { FORMAT } from '../../../format/validate'
import { RULESET, type CrewMember, type Level, type System } from './schema'
import { standardComponents, standardCosts, standardRolls, standardSheet } from './ship'
import { standardTables } from './standard-tables'

const systems = (): System[] => [
  { id: 'A', name: 'Aurelane', x: 130, y: 100, types: ['metropolitan'], repairs: 3 },
  { id: 'B', name: 'Brannock', x: 50, y: 100, types: ['settled'], repairs: 1 },
  { id: 'C', name: 'Cinder Quay', x: 210, y: 100, types: ['settled', 'crime'], repairs: 2 },
  { id: 'D', name: 'Dunmarrow', x: 90, y: 30, types: ['settled'], repairs: 2 },
  { id: 'E', name: 'Everfrost', x: 50, y: 170, types: ['wilderness'] },
  { id: 'F', name: 'Flint Drift', x: 130, y: 170, hazard: 'asteroid-belt' },
  { id: 'G', name: 'The Gullet', x: 290, y: 100, hazard: 'black-holes' },
  { id: 'H', name: 'Halcyon Deep', x: 330, y: 30, types: ['crime'], repairs: 1 },
  { id: 'I', name: 'Isketh', x: 170, y: 30, types: ['metropolitan'], repairs: 3 },
  { id: 'J', name: 'Juniper Reach', x: 210, y: 170, types: ['wilderness'] },
]

const LANES = ['AB', 'AC', 'AD', 'AF', 'AI', 'BD', 'BE', 'CG', 'CI', 'CJ', 'DI', 'EF', 'FJ', 'GH']

const crew = (): CrewMember[] => [
  { name: 'Tamsin Oake', home: 'A', wage: 100, skills: { piloting: 2 }, partner: true },
  { name: 'Ratchet', home: 'B', wage: 50, skills: { repair: 2 }, kind: 'droid' },
  { name: 'Ilvo Sarn', home: 'C', wage: 100, skills: { charisma: 1, cunning: 1 }, partner: true },
  { name: 'Perrin Vale', home: 'D', wage: 100, skills: { gunnery: 2, blaster: 1 }, partner: true },
  {
    name: 'Old Grumm',
    home: 'E',
    wage: 50,
    skills: { piloting: 1, blaster: 2, repair: 2 },
    partner: true,
    fugitive: true,
  },
  { name: 'Nessa Quill', home: 'I', wage: 75, skills: { charisma: 1, blaster: 1 }, partner: true },
  { name: 'Mote', home: 'J', wage: 10, skills: { cunning: 1 }, kind: 'pet' },
  { name: 'Corvin Ash', wage: 0, skills: { gunnery: 1, blaster: 1 }, partner: true },
]

/** A first scenario, ready to play: the published one, on a small map of our own. */
export function newLevel(): Level {
  return {
    format: FORMAT,
    ruleset: RULESET,
    title: 'Untitled scenario',
    number: 1,
    days: 20,
    start: {
      damaged: ['Fore Shield', 'Aft Shield', 'Carbon Scoring 3', 'Cockpit', 'Bottom Turret'],
      reallyDamaged: [
        'Carbon Scoring 1',
        'Carbon Scoring 2',
        'Emergency Generator',
        'Bunks/Lounge',
        'Vacuum Suits',
        'Lateral Control',
      ],
    },
    goal: { repaired: true },
    rewards: [
      { byDay: 10, points: 5 },
      { byDay: 15, points: 4 },
      { byDay: 20, points: 3 },
    ],
    map: {
      look: 'deck',
      sections: systems(),
      links: LANES.map(([from, to]) => ({ between: [from, to] })),
    },
    crew: crew(),
    components: standardComponents(),
    sheet: standardSheet(),
    costs: standardCosts(),
    rolls: standardRolls(),
    tables: standardTables(),
  }
}
