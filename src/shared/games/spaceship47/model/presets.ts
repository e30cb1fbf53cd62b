// Ready-made parts for a level. The attributes of the Scout, Doctor, Engineer and Deadeye and the
// two grenades are Paul Baalham's published figures. Every other number is ours.
import { FORMAT } from '../../../format/validate'
import {
  RULESET,
  type Attack,
  type Attribute,
  type Defence,
  type EnemyType,
  type Level,
  type Tactic,
  type Weapon,
} from './schema'

export const SPECIES = ['Human', 'Chimpanzee', 'Stishak', 'Robot']

function trained(
  profession: string,
  dice: [number, number, number],
  health: number,
  weapons: string[],
) {
  const [physique, vision, intelligence] = dice
  return { profession, physique, vision, intelligence, health, weapons }
}

export const PROFESSIONS = [
  trained('Deadeye', [2, 3, 1], 5, ['Pulse Rifle', 'Fireball']),
  trained('Engineer', [1, 2, 3], 5, ['Pulse Rifle', 'Arc Lance']),
  trained('Lawyer', [3, 1, 2], 6, ['Plasma Blade', 'Fireball']),
  trained('Scout', [1, 3, 2], 4, ['Pulse Rifle']),
  trained('Doctor', [1, 2, 3], 5, ['Needle Pistol', 'Phantom']),
  trained('Security Officer', [3, 2, 1], 6, ['Scattergun', 'Stun Baton']),
  trained('Smuggler', [2, 2, 2], 5, ['Hold-out Pistol', 'Phantom']),
]

const weapon = (
  name: string,
  kind: Weapon['kind'],
  attribute: Attribute,
  against: Defence,
  damage: number,
  more?: Partial<Weapon>,
): Weapon => ({ name, kind, attribute, against, damage, ...more })

export const WEAPONS: Weapon[] = [
  weapon('Pulse Rifle', 'ranged', 'vision', 'reflex', 1),
  weapon('Needle Pistol', 'ranged', 'intelligence', 'fortitude', 1),
  weapon('Scattergun', 'ranged', 'physique', 'reflex', 2, { critical: 2 }),
  weapon('Hold-out Pistol', 'ranged', 'vision', 'will', 1, { critical: 3 }),
  weapon('Rail Gun', 'ranged', 'vision', 'fortitude', 3, { critical: 5, uses: 2 }),
  weapon('Plasma Blade', 'melee', 'physique', 'fortitude', 3),
  weapon('Stun Baton', 'melee', 'physique', 'will', 2, { critical: 4 }),
  weapon('Arc Lance', 'beam', 'intelligence', 'will', 2),
  weapon('Cutting Laser', 'beam', 'vision', 'fortitude', 3, { uses: 3 }),
  { name: 'Fireball', kind: 'grenade', attribute: 'physique', damage: 4, uses: 1 },
  {
    name: 'Phantom',
    kind: 'grenade',
    attribute: 'vision',
    damage: 3,
    uses: 1,
    blast: 'joined-only',
  },
]

export const TACTICS = {
  Sniper: [{ move: 'hold', target: 'weakest' }],
  Blocker: [{ move: 'hold', target: 'nearest' }],
  Brute: [{ move: 'approach', target: 'strongest' }],
  Skirmisher: [{ move: 'skirmish', target: 'nearest' }],
  Patrol: [
    { when: { heroWithin: 1 }, move: 'approach', target: 'nearest' },
    { move: { patrol: [] }, target: 'nearest' },
  ],
  Ambusher: [
    { when: { heroWithin: 2 }, move: 'approach', target: 'weakest' },
    { move: 'hold', target: 'nearest' },
  ],
  Coward: [
    { when: { healthAtMost: 1 }, move: 'flee', target: 'none' },
    { move: 'approach', target: 'weakest' },
  ],
} satisfies Record<string, Tactic[]>

function attack(
  name: string,
  kind: Attack['kind'],
  strength: number,
  against: Attack['against'],
  damage: number,
): Attack {
  return { name, kind, strength, against, damage }
}

export const ENEMY_TYPES: EnemyType[] = [
  {
    name: 'Draydun Sniper',
    health: 4,
    fortitude: 1,
    reflex: 3,
    will: 2,
    attacks: [attack('Long rifle', 'ranged', 3, 'vision', 2)],
    tactics: TACTICS.Sniper,
  },
  {
    name: 'Draydun Blocker',
    health: 6,
    fortitude: 3,
    reflex: 1,
    will: 2,
    attacks: [attack('Riot gun', 'ranged', 2, 'physique', 1)],
    tactics: TACTICS.Blocker,
  },
  {
    name: 'Draydun Brute',
    health: 5,
    fortitude: 3,
    reflex: 2,
    will: 1,
    attacks: [attack('Maul', 'melee', 4, 'physique', 3)],
    tactics: TACTICS.Brute,
  },
  {
    name: 'Draydun Skirmisher',
    health: 3,
    fortitude: 1,
    reflex: 3,
    will: 1,
    agile: true,
    attacks: [attack('Carbine', 'ranged', 2, 'vision', 1)],
    tactics: TACTICS.Skirmisher,
  },
  {
    name: 'Draydun Conscript',
    health: 2,
    fortitude: 1,
    reflex: 1,
    will: 1,
    attacks: [attack('Pistol', 'ranged', 1, 'vision', 1)],
    tactics: TACTICS.Coward,
  },
  {
    name: 'Duct Stalker',
    health: 2,
    fortitude: 2,
    reflex: 3,
    will: 1,
    agile: true,
    attacks: [attack('Claws', 'melee', 3, 'vision', 2)],
    tactics: TACTICS.Ambusher,
  },
  {
    name: 'Sentry Turret',
    health: 3,
    fortitude: 4,
    reflex: 1,
    will: 1,
    attacks: [attack('Sweeping beam', 'beam', 3, 'vision', 1)],
    tactics: TACTICS.Blocker,
  },
  {
    name: 'Draydun Commander',
    health: 4,
    healthPerHero: 2,
    fortitude: 3,
    reflex: 2,
    will: 3,
    attacks: [
      attack('Heavy pistol', 'ranged', 3, 'vision', 2),
      attack('Shock gauntlet', 'melee', 4, 'physique', 3),
    ],
    tactics: [
      { when: { heroWithin: 0 }, move: 'hold', target: 'weakest', attack: 'Shock gauntlet' },
      { move: 'approach', target: 'strongest' },
    ],
  },
]

const PARTY = [
  ['Ines', 'Human'],
  ['Bongo', 'Chimpanzee'],
  ['Tovak', 'Stishak'],
  ['Unit 9', 'Robot'],
]

/** An empty map, with a party, its weapons and a sniper ready to place. */
export function newLevel(): Level {
  const heroes = PARTY.map(([name, species], index) => ({ name, species, ...PROFESSIONS[index] }))
  return {
    format: FORMAT,
    ruleset: RULESET,
    title: 'Untitled level',
    map: { look: 'deck', sections: [], links: [] },
    start: [],
    weapons: WEAPONS.filter(({ name }) => heroes.some(({ weapons }) => weapons.includes(name))),
    heroes,
    allies: [],
    enemyTypes: [ENEMY_TYPES[0]],
    enemies: [],
    tasks: [],
    objectives: [{ kind: 'defeat' }],
    trackers: [],
    events: [],
  }
}
