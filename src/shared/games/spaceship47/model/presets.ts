// Ready-made parts for a level. The attributes of the Scout, Doctor, Engineer and Deadeye and the
// two grenades are Paul Baalham's published figures. Every other number is ours.
import { FORMAT } from '../../../format/validate'
import {
  RULESET,
  type Attack,
  type EnemyType,
  type Hero,
  type Level,
  type Tactic,
  type Weapon,
} from './schema'

export const SPECIES = ['Human', 'Chimpanzee', 'Stishak', 'Robot']

type Profession = Required<
  Pick<Hero, 'profession' | 'physique' | 'vision' | 'intelligence' | 'health' | 'weapons'>
>

export const PROFESSIONS: Profession[] = [
  {
    profession: 'Deadeye',
    physique: 2,
    vision: 3,
    intelligence: 1,
    health: 5,
    weapons: ['Pulse Rifle', 'Fireball'],
  },
  {
    profession: 'Engineer',
    physique: 1,
    vision: 2,
    intelligence: 3,
    health: 5,
    weapons: ['Pulse Rifle', 'Arc Lance'],
  },
  {
    profession: 'Lawyer',
    physique: 3,
    vision: 1,
    intelligence: 2,
    health: 6,
    weapons: ['Plasma Blade', 'Fireball'],
  },
  {
    profession: 'Scout',
    physique: 1,
    vision: 3,
    intelligence: 2,
    health: 4,
    weapons: ['Pulse Rifle'],
  },
  {
    profession: 'Doctor',
    physique: 1,
    vision: 2,
    intelligence: 3,
    health: 5,
    weapons: ['Needle Pistol', 'Phantom'],
  },
  {
    profession: 'Security Officer',
    physique: 3,
    vision: 2,
    intelligence: 1,
    health: 6,
    weapons: ['Scattergun', 'Stun Baton'],
  },
  {
    profession: 'Smuggler',
    physique: 2,
    vision: 2,
    intelligence: 2,
    health: 5,
    weapons: ['Hold-out Pistol', 'Phantom'],
  },
]

export const WEAPONS: Weapon[] = [
  { name: 'Pulse Rifle', kind: 'ranged', attribute: 'vision', against: 'reflex', damage: 1 },
  {
    name: 'Needle Pistol',
    kind: 'ranged',
    attribute: 'intelligence',
    against: 'fortitude',
    damage: 1,
  },
  {
    name: 'Scattergun',
    kind: 'ranged',
    attribute: 'physique',
    against: 'reflex',
    damage: 2,
    critical: 2,
  },
  {
    name: 'Hold-out Pistol',
    kind: 'ranged',
    attribute: 'vision',
    against: 'will',
    damage: 1,
    critical: 3,
  },
  {
    name: 'Rail Gun',
    kind: 'ranged',
    attribute: 'vision',
    against: 'fortitude',
    damage: 3,
    critical: 5,
    uses: 2,
  },
  { name: 'Plasma Blade', kind: 'melee', attribute: 'physique', against: 'fortitude', damage: 3 },
  {
    name: 'Stun Baton',
    kind: 'melee',
    attribute: 'physique',
    against: 'will',
    damage: 2,
    critical: 4,
  },
  { name: 'Arc Lance', kind: 'beam', attribute: 'intelligence', against: 'will', damage: 2 },
  {
    name: 'Cutting Laser',
    kind: 'beam',
    attribute: 'vision',
    against: 'fortitude',
    damage: 3,
    uses: 3,
  },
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
    map: { sections: [], links: [] },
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
