// Small levels that each need one idea about statuses, terrain, powers or a task's own effects.
import { CLAW, SHOT } from '../../../../support/level'
import { clock, DEFEAT, EXPERT, reach, SHARP } from './puzzles'

const [self, target] = [{ on: 'self' }, { on: 'target' }]
const easy = (section: string, more = {}) => ({ section, difficulty: 1, ...more })
const ABLE = { ...EXPERT, ...SHARP, physique: 20 }
const DOOR = { links: { 'B-X': { state: 'closed' } }, objectives: reach('X') }
const OPEN = { link: ['B', 'X'], state: 'open' }
const SWIPE = easy('B', { when: { status: { name: 'Keycard', ...self } }, then: [OPEN] })
const SHIELD = [{ name: 'Shield', resist: 9 }]
const FIRE = { name: 'Fire', damage: 10, clear: { attribute: 'physique', difficulty: 1 } }
const foe = (section: string, health: number, more = {}) => ({
  section,
  health,
  reflex: 1,
  ...more,
})

export const EFFECT_PUZZLES = {
  'fetches a keycard, and sends the one who holds it to the door': {
    ...DOOR,
    map: 'K-A-B-X',
    statuses: [{ name: 'Keycard' }],
    heroes: { Ines: { intelligence: 20, vision: 1 }, Bongo: { intelligence: 15, vision: 20 } },
    tasks: {
      Search: easy('K', { attribute: 'vision', then: [{ status: 'Keycard', ...self }] }),
      Swipe: SWIPE,
    },
    trackers: clock(6),
  },
  'defeats the guard who has the keycard': {
    ...DOOR,
    map: 'L-K-J-A-B-X',
    statuses: [{ name: 'Keycard' }],
    heroes: { Ines: ABLE },
    enemies: { Guard: foe('L', 1) },
    tasks: { Swipe: SWIPE },
    events: [{ when: { defeated: 'Guard' }, then: [{ status: 'Keycard', on: 'heroes' }] }],
    trackers: clock(8),
  },
  'frees a prisoner, and steps out of the cell to make room for her': {
    map: 'P-J-A-B-X',
    sections: { P: { spaces: 1 } },
    heroes: { Ines: ABLE },
    allies: { Prisoner: { section: 'P', reserve: true } },
    tasks: { Free: easy('P', { then: [{ spawn: 'Prisoner' }] }) },
    objectives: [{ kind: 'reach', sections: ['X'], heroes: ['Prisoner'] }],
    trackers: clock(8),
  },
  'heals itself in time': {
    map: 'A',
    statuses: [{ name: 'Poison', damage: 3 }],
    powers: [{ name: 'Medkit', uses: 2, aim: 'hero', then: [{ heal: 3, ...target }] }],
    heroes: { Ines: { health: 4, statuses: ['Poison'], powers: ['Medkit'] } },
    objectives: [{ kind: 'survive', rounds: 3 }],
  },
  'walks to where a power can hurt what no weapon can': {
    map: 'A-B-C-D',
    statuses: SHIELD,
    powers: [{ name: 'Zap', uses: 2, aim: 'enemy', then: [{ damage: 2, ...target }] }],
    heroes: { Ines: { ...ABLE, powers: ['Zap'] } },
    enemies: { Boss: foe('D', 4, { statuses: ['Shield'] }) },
    objectives: DEFEAT,
    trackers: clock(3),
  },
  'uses Second Wind to act twice': {
    map: 'A',
    powers: [{ name: 'Second Wind', uses: 1, then: [{ extra: 2, ...self }] }],
    heroes: { Ines: { ...ABLE, powers: ['Second Wind'] } },
    houseRules: { ties: 'hero', dieSides: 6 },
    tasks: { One: easy('A'), Two: easy('A') },
    objectives: ['One', 'Two'].map((task) => ({ kind: 'task', task })),
    trackers: clock(1),
  },
  'uses a power to move twice': {
    map: 'A-B-C-D-X',
    powers: [{ name: 'Sprint', takes: 'move', uses: 1, then: [{ extra: 2, ...self }] }],
    heroes: { Ines: { powers: ['Sprint'] } },
    objectives: reach('X'),
    trackers: clock(3),
  },
  'fetches the one weapon that gets through armour': {
    map: 'K-J-A-B',
    statuses: [{ name: 'Plate', resist: 2 }],
    weapons: { Lance: { kind: 'ranged', damage: 5, critical: 5 }, Rifle: { critical: 2 } },
    heroes: { Ines: ABLE },
    enemies: { Boss: foe('B', 3, { will: 1, statuses: ['Plate'] }) },
    tasks: { Locker: easy('K', { then: [{ give: 'Lance', ...self }] }) },
    objectives: DEFEAT,
    trackers: clock(6),
  },
  'picks the weapon whose damage is not resisted': {
    map: 'A',
    statuses: [{ name: 'Insulation', resist: 9, damageType: 'Electric' }],
    weapons: { Blade: { damage: 5, critical: 5, damageType: 'electric' } },
    heroes: { Ines: { ...ABLE, weapons: ['Blade', 'Rifle'] } },
    enemies: { Boss: foe('A', 4, { fortitude: 1, statuses: ['Insulation'] }) },
    objectives: DEFEAT,
    trackers: clock(5),
  },
  'takes down the shield of a boss’s second phase at a console': {
    map: 'K-J-A-B',
    statuses: SHIELD,
    heroes: { Ines: ABLE },
    enemies: { Boss: foe('B', 4), Spare: foe('B', 1, { reserve: true }) },
    tasks: { Console: easy('K', { repeat: true, then: [{ cure: ['Shield'], on: ['Boss'] }] }) },
    events: [
      {
        when: { wounded: { name: 'Boss', healthAtMost: 2 } },
        then: [
          { become: 'Spare type', on: ['Boss'] },
          { status: 'Shield', on: ['Boss'] },
        ],
      },
    ],
    objectives: [{ kind: 'defeat', enemies: ['Boss'] }],
    trackers: clock(9),
  },
  'goes round burning sections': {
    map: 'A-B-X A-C-D-E-X',
    terrain: [{ name: 'Fire', damage: 10, sections: ['B'] }],
    objectives: reach('X'),
    trackers: clock(4),
  },
  'puts out a fire that it cannot go round': {
    map: 'A-B-C-X',
    terrain: [{ ...FIRE, sections: ['C'] }],
    heroes: { Ines: { physique: 1 }, Bongo: ABLE },
    events: [{ when: { defeated: 'Ines' }, then: [{ lose: 'Burnt.' }] }],
    objectives: reach('X'),
    trackers: clock(5),
  },
  'goes to the fires that an objective wants out': {
    map: 'C-B-A-D-E',
    terrain: [{ ...FIRE, sections: ['C', 'E'] }],
    heroes: { Ines: ABLE },
    objectives: [{ kind: 'when', when: { not: { terrain: { name: 'Fire' } } } }],
    trackers: clock(5),
  },
  'comes near enough to shoot into cover': {
    map: 'A-B-C-D',
    sections: { A: { targets: ['D'] } },
    terrain: [{ name: 'Crates', cover: true, sections: ['D'] }],
    heroes: { Ines: ABLE },
    enemies: { Foe: foe('D', 1) },
    objectives: DEFEAT,
    trackers: clock(3),
  },
  'keeps out of a lookout’s sight': {
    map: 'A-B-X A-C-D-X G',
    sections: { G: { targets: ['B'] } },
    enemies: {
      Lookout: foe('G', 9, {
        tactics: [{ when: { seesHero: true }, then: [{ tracker: 'Alarm', add: 1 }] }],
      }),
    },
    objectives: reach('X'),
    trackers: { ...clock(3), Alarm: { limit: 1 } },
  },
  'stuns a brute that it cannot outrun': {
    map: 'A',
    statuses: [{ name: 'Stunned', lasts: 'turn', noAction: true }],
    weapons: { Rifle: { onHit: [{ status: 'Stunned', ...target }] } },
    heroes: { Ines: { ...ABLE, vision: 20, physique: 1, weapons: ['Lance', 'Blade', 'Rifle'] } },
    enemies: { Brute: foe('A', 50, { attacks: [{ ...CLAW, strength: 20, damage: 5 }] }) },
    objectives: [{ kind: 'survive', rounds: 4 }],
  },
  'wins by an effect, and leaves a far bonus alone': {
    map: 'M-L-K-J-A-B-C G',
    heroes: { Ines: ABLE },
    enemies: { Gun: foe('G', 9, { attacks: [SHOT] }) },
    tasks: { Trinket: easy('M'), Launch: easy('C', { then: [{ win: 'Away.' }] }) },
    objectives: [{ kind: 'task', task: 'Trinket', bonus: true }],
    trackers: clock(3),
  },
  'gives no work to an ally who cannot move': {
    map: 'A-B-C-D',
    statuses: [{ name: 'Bolted', noMove: true }],
    heroes: { Ines: ABLE },
    allies: { Turret: { ...ABLE, section: 'C', statuses: ['Bolted'] } },
    tasks: { Hack: easy('D') },
    objectives: [{ kind: 'task', task: 'Hack' }],
    trackers: clock(4),
  },
  'takes a lift that is a task': {
    map: 'A-B X',
    heroes: { Ines: ABLE, Bongo: ABLE },
    tasks: { Lift: easy('B', { repeat: true, then: [{ moveTo: 'X', ...self }] }) },
    objectives: reach('X'),
    trackers: clock(2),
  },
}
