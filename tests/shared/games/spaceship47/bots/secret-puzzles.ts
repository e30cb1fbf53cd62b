// Small levels whose way forward the players are not told.
import { clock, EXPERT, reach, SHARP } from './puzzles'

const DOOR = {
  map: 'K-J-A-B-X',
  links: { 'B-X': { state: 'closed' } },
  heroes: { Ines: { ...EXPERT, ...SHARP } },
  objectives: reach('X'),
  trackers: clock(10),
}
const opensWhen = (when: object) => ({
  when,
  then: [{ link: ['B', 'X'], state: 'open' }],
  secret: true,
})

export const SECRET_PUZZLES = {
  'tries a task to see what it does, but not one that is known to be fatal': {
    ...DOOR,
    tasks: { Trap: { section: 'A' }, Lever: { section: 'K', difficulty: 1 } },
    events: [opensWhen({ done: 'Lever' }), { when: { done: 'Trap' }, then: [{ lose: 'Boom.' }] }],
  },
  'explores until a secret door opens': { ...DOOR, events: [opensWhen({ heroIn: ['K'] })] },
  'fights an enemy when it knows of nothing else to do': {
    ...DOOR,
    enemies: { Guard: { section: 'K', health: 2, reflex: 1 } },
    events: [opensWhen({ defeated: 'Guard' })],
  },
  'goes back to a task that can be repeated, though the count is hidden': {
    ...DOOR,
    tasks: {
      Crank: { section: 'B', difficulty: 1, repeat: true, then: [{ tracker: 'Turns', add: 1 }] },
    },
    trackers: { ...clock(15), Turns: { hidden: true } },
    events: [opensWhen({ tracker: { name: 'Turns', atLeast: 4 } })],
  },
  'keeps out of a secret danger once it has struck': {
    map: 'A-B-C',
    heroes: { Ines: { health: 3 } },
    events: [{ repeat: true, secret: true, then: [{ damage: 2, sections: ['A'] }] }],
    objectives: [{ kind: 'survive', rounds: 12 }],
  },
}
