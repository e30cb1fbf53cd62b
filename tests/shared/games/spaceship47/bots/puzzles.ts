// Small levels in which right play nearly always wins, and the obvious play does not.
// Where it `isObvious`, the trap is to be too careful.
import { CLAW, SHOT } from '../../../../support/level'

export const clock = (limit: number) => ({ Clock: { limit, perRound: 1 } })
export const reach = (...sections: string[]) => [{ kind: 'reach', sections }]
export const DEFEAT = [{ kind: 'defeat' }]
const DEADLY = { ...SHOT, strength: 20, damage: 10 }
export const EXPERT = { intelligence: 20 }
export const SHARP = { vision: 20, weapons: ['Rifle'] }
const opens = (task: string, ...link: string[]) => ({
  when: { done: task },
  then: [{ link, state: 'open' }],
})
const narrow = (ids: string) => Object.fromEntries([...ids].map((id) => [id, { spaces: 1 }]))

export const PUZZLES = {
  'goes away from the exit to open the door to it': {
    map: 'K-J-A-B-C',
    links: { 'B-C': { state: 'closed' } },
    heroes: { Ines: EXPERT },
    tasks: { Hack: { section: 'K', difficulty: 1 } },
    events: [opens('Hack', 'B', 'C')],
    objectives: reach('C'),
    trackers: clock(8),
  },
  'works through a chain of doors and tasks, and leaves the useless one alone': {
    map: 'K-A-B-C A-L A-M',
    links: { 'B-C': { state: 'closed' }, 'A-L': { state: 'closed' } },
    heroes: { Ines: EXPERT },
    tasks: {
      Trap: { section: 'A' },
      Power: { section: 'M', difficulty: 1 },
      Key: { section: 'K', difficulty: 1, when: { done: 'Power' } },
      Hack: { section: 'L', difficulty: 1 },
    },
    events: [
      opens('Key', 'A', 'L'),
      opens('Hack', 'B', 'C'),
      { when: { done: 'Trap' }, then: [{ lose: 'Boom.' }] },
    ],
    objectives: reach('C'),
    trackers: clock(11),
  },
  'opens a short cut when the long way is too long': {
    map: 'A-B-C-D-E-F-G-H A-H',
    links: { 'A-H': { state: 'closed' } },
    heroes: { Ines: EXPERT },
    tasks: { Hack: { difficulty: 1 } },
    events: [opens('Hack', 'A', 'H')],
    objectives: reach('H'),
    trackers: clock(4),
  },
  'shuts a gun down before crossing its field of fire': {
    map: 'K-A-B-C-D G',
    sections: { G: { targets: ['B', 'C'] } },
    heroes: { Ines: EXPERT },
    enemies: { Gun: { section: 'G', attacks: [DEADLY] } },
    tasks: { Cut: { section: 'K', difficulty: 1 } },
    events: [{ when: { done: 'Cut' }, then: [{ remove: 'Gun' }] }],
    objectives: reach('D'),
    trackers: clock(9),
  },
  'frees a prisoner and walks her out by the safe way': {
    map: 'A-B-X A-C-D-X A-P G',
    sections: { G: { targets: ['B'] } },
    heroes: { Ines: EXPERT },
    allies: { Prisoner: { section: 'P', reserve: true, health: 1, weapons: [] } },
    enemies: {
      Gun: { section: 'G', attacks: [{ ...SHOT, strength: 20 }], tactics: [{ target: 'weakest' }] },
    },
    tasks: { Free: { section: 'P', difficulty: 1 } },
    events: [{ when: { done: 'Free' }, then: [{ spawn: 'Prisoner' }] }],
    objectives: [{ kind: 'reach', sections: ['X'], heroes: ['Prisoner'] }],
    trackers: clock(9),
  },
  'splits up for two far tasks, each to the Hero who is good at it': {
    map: 'F-E-D-A-G-H-I',
    heroes: { Brain: { intelligence: 20, physique: 1 }, Brawn: { intelligence: 1, physique: 20 } },
    tasks: {
      Lift: { section: 'F', attribute: 'physique', difficulty: 3 },
      Hack: { section: 'I', difficulty: 3 },
    },
    objectives: [
      { kind: 'task', task: 'Lift' },
      { kind: 'task', task: 'Hack' },
    ],
    trackers: clock(4),
  },
  'stands on two plates at once': {
    map: 'C-B-A-D-E A-X',
    links: { 'A-X': { state: 'closed' } },
    heroes: { Ines: {}, Bongo: {} },
    events: [
      {
        when: { all: [{ heroIn: ['C'] }, { heroIn: ['E'] }] },
        then: [{ link: ['A', 'X'], state: 'open' }],
      },
    ],
    objectives: reach('X'),
    trackers: clock(6),
  },
  'goes round a fire': {
    map: 'A-B-X A-C-D-E-X',
    events: [{ repeat: true, then: [{ damage: 10, sections: ['B'] }] }],
    objectives: reach('X'),
    trackers: clock(6),
  },
  'goes round a tripwire': {
    map: 'A-B-X A-C-D-E-X',
    events: [{ when: { heroIn: ['B'] }, then: [{ lose: 'Seen.' }] }],
    objectives: reach('X'),
    trackers: clock(6),
  },
  'takes the long way round a hopeless jump': {
    map: 'A-X A-B-C-X',
    links: { 'A-X': { physique: 20 } },
    objectives: reach('X'),
    trackers: clock(3),
  },
  'takes an easy jump when the long way is too long': {
    isObvious: true,
    map: 'A-X A-B-C-D-E-F-X',
    links: { 'A-X': { physique: 1 } },
    objectives: reach('X'),
    trackers: clock(4),
  },
  'takes a poor jump when nothing else can be in time': {
    isObvious: true,
    map: 'A-X A-B-C-D-E-F-G-H-I-J-K-L-M-X',
    links: { 'A-X': { physique: 6 } },
    objectives: reach('X'),
    trackers: clock(11),
  },
  'sends the Chimpanzee over the gap and the Scout to the ledge': {
    map: 'A-B-G L',
    links: { 'B-G': { physique: 20 } },
    sections: { A: { targets: ['L'] } },
    heroes: {
      Ines: EXPERT,
      Ape: { ...EXPERT, species: 'Chimpanzee' },
      Scout: { ...EXPERT, profession: 'Scout' },
    },
    tasks: { Far: { section: 'G', difficulty: 1 }, High: { section: 'L', difficulty: 1 } },
    objectives: [
      { kind: 'task', task: 'Far' },
      { kind: 'task', task: 'High' },
    ],
    trackers: clock(3),
  },
  'does what must be done before taking a one-way drop': {
    map: 'K-J-A-B-X',
    links: { 'A-B': { oneWay: true } },
    heroes: { Ines: EXPERT },
    tasks: { Near: { section: 'B', difficulty: 1 }, Far: { section: 'K', difficulty: 1 } },
    objectives: [
      { kind: 'task', task: 'Near' },
      { kind: 'task', task: 'Far' },
    ],
    trackers: clock(8),
  },
  'fires a beam down a whole line': {
    map: 'A-B-C-D',
    sections: { A: { beams: [['B', 'C', 'D']] } },
    heroes: { Ines: { ...EXPERT, weapons: ['Rifle', 'Lance'] } },
    enemies: Object.fromEntries(
      [...'BCD'].map((id) => [`Foe ${id}`, { section: id, health: 1, will: 1 }]),
    ),
    objectives: DEFEAT,
    trackers: clock(2),
  },
  'saves its one grenade for the crowd': {
    map: 'A-B-C-D-E-F',
    sections: { B: { targets: ['E'] } },
    weapons: { Bomb: { uses: 1 } },
    heroes: { Ines: { vision: 20, physique: 20, weapons: ['Bomb', 'Rifle'] } },
    enemies: {
      Lone: { section: 'A', health: 1, reflex: 1 },
      ...Object.fromEntries(
        [1, 2, 3, 4].map((it) => [`Foe ${it}`, { section: 'E', health: 3, reflex: 20 }]),
      ),
    },
    objectives: DEFEAT,
    trackers: clock(5),
  },
  'spares an ally who stands among the enemy': {
    map: 'A-B',
    links: { 'A-B': { state: 'blocked' } },
    weapons: { Lance: { damage: 9 } },
    heroes: { Ines: { ...EXPERT, vision: 20, weapons: ['Lance', 'Rifle'] } },
    allies: { Hostage: { section: 'B', health: 1, weapons: [] } },
    enemies: { Foe: { section: 'B', health: 2, reflex: 1, will: 1 } },
    events: [{ when: { defeated: 'Hostage' }, then: [{ lose: 'The hostage is dead.' }] }],
    objectives: DEFEAT,
    trackers: clock(5),
  },
  'files through a narrow corridor, and on to the far end of the exit': {
    map: 'A-B-C-X-Y-Z',
    sections: narrow('BCXYZ'),
    heroes: { Ines: {}, Bongo: {}, Tovak: {} },
    objectives: reach('X', 'Y', 'Z'),
    trackers: clock(5),
  },
  'steps out of a doorway for a friend': {
    map: 'A-B-C B-S',
    sections: narrow('ABCS'),
    start: ['B', 'A'],
    heroes: { Brawn: { intelligence: 1 }, Brain: EXPERT },
    allies: { Gun: { section: 'C', intelligence: 1, weapons: [] } },
    objectives: [{ kind: 'reach', sections: ['B'], heroes: ['Brain'] }],
    trackers: clock(2),
  },
  'shoots from where it cannot be shot back at': {
    map: 'C-A-B-G',
    sections: { C: { targets: ['G'] } },
    heroes: { Ines: SHARP },
    enemies: { Gun: { section: 'G', health: 4, reflex: 1, attacks: [DEADLY] } },
    objectives: DEFEAT,
    trackers: clock(7),
  },
  'runs past a guard when there is no time to fight': {
    isObvious: true,
    map: 'A-B-C-X',
    heroes: { Ines: SHARP },
    enemies: { Guard: { section: 'B', health: 3, reflex: 1, attacks: [{ ...SHOT, damage: 3 }] } },
    objectives: reach('X'),
    trackers: clock(3),
  },
  'stops a runner before anything else': {
    map: 'Z-A-B-C-D',
    sections: { A: { targets: ['C', 'D'] } },
    heroes: { Ines: SHARP },
    enemies: {
      Bait: { section: 'B', health: 1, reflex: 1 },
      Lure: { section: 'B', health: 1, reflex: 1 },
      Runner: { section: 'D', health: 3, reflex: 1, tactics: [{ move: { goTo: 'Z' } }] },
    },
    events: [{ when: { enemyIn: ['Z'] }, then: [{ lose: 'The alarm is raised.' }] }],
    objectives: DEFEAT,
    trackers: clock(7),
  },
  'survives by climbing out of a brute’s reach': {
    map: 'L-A-B-C-D-E',
    links: { 'L-A': { physique: 1 } },
    heroes: { Ines: { physique: 9, weapons: [] } },
    enemies: {
      Brute: {
        section: 'E',
        attacks: [{ ...CLAW, strength: 20, damage: 10 }],
        tactics: [{ move: 'approach' }],
      },
    },
    objectives: [{ kind: 'survive', rounds: 8 }],
  },
  'winds the clock back when the exit is too far': {
    map: 'A-B-C-D-E-F-X D-V',
    heroes: { Ines: EXPERT },
    tasks: { Vent: { section: 'V', difficulty: 1 } },
    events: [{ when: { done: 'Vent' }, then: [{ tracker: 'Clock', add: -4 }] }],
    objectives: reach('X'),
    trackers: clock(5),
  },
  'steps forward to draw the fire from the one who must live': {
    map: 'A-B-G',
    links: { 'B-G': { state: 'blocked' } },
    sections: { G: { targets: ['A'] } },
    heroes: { Ines: { health: 1, weapons: [] }, Bongo: { health: 9, weapons: [] } },
    enemies: { Gun: { section: 'G', attacks: [{ ...SHOT, strength: 20, damage: 1 }] } },
    events: [{ when: { defeated: 'Ines' }, then: [{ lose: 'Ines had the codes.' }] }],
    objectives: [{ kind: 'survive', rounds: 3 }],
  },
  'sends a second Hero along, in case the first falls': {
    isObvious: true,
    map: 'A-B-C-D-E',
    sections: narrow('C'),
    start: ['C', 'A'],
    heroes: { Ines: EXPERT, Bongo: EXPERT },
    tasks: { Hack: { section: 'E', difficulty: 1 } },
    events: [{ when: { heroIn: ['D'] }, then: [{ damage: 10, sections: ['D'] }], secret: true }],
    objectives: [{ kind: 'task', task: 'Hack' }],
    trackers: clock(4),
  },
  'sets out for the far enemy at once, and shoots the near one on the way': {
    isObvious: true,
    map: 'N-A-B-C-D-E',
    sections: { B: { targets: ['N'] }, C: { targets: ['N'] } },
    heroes: { Ines: SHARP },
    enemies: {
      Near: { section: 'N', health: 1, reflex: 1 },
      Far: { section: 'E', health: 1, reflex: 1 },
    },
    objectives: DEFEAT,
    trackers: clock(3),
  },
  'takes the other way when it foresees that an enemy will fill the first': {
    map: 'A-B-C-X A-D-E-X C-G',
    sections: narrow('C'),
    heroes: { Ines: { weapons: [] } },
    enemies: { Guard: { section: 'G', tactics: [{ move: { goTo: 'C' }, target: 'none' }] } },
    objectives: reach('X'),
    trackers: clock(3),
  },
}
