import { levelOf } from './level'

const PLAN = {
  title: 'Bay',
  map: 'A-B-C',
  heroes: { Ines: {}, Bongo: {} },
  events: [{ when: { heroIn: ['C'] }, then: [{ damage: 99, sections: ['C'] }] }],
  tasks: { Crack: { section: 'B', difficulty: 3 } },
  trackers: { Clock: { limit: 3, perRound: 1 } },
  objectives: [{ kind: 'task', task: 'Crack' }],
}

/** Won by a task in B. Whoever enters C falls there. */
export const bay = (changes = {}) => levelOf({ ...PLAN, ...changes })

const END = { do: 'end-phase' }
const move = (to: string, note?: string) => ({ do: 'move', hero: 'Ines', to, note })

export const gameOf = (seed: number, actions: object[], more = {}) => ({
  ...{ format: 1, ruleset: 'spaceship47', seed, heroes: ['Ines'], actions, level: bay() },
  ...more,
})

export const WIN = [
  move('B', 'Easy so far'),
  END,
  { do: 'task', hero: 'Ines', task: 'Crack', rolls: ['success'] },
]
export const FALL = [move('B'), END, END, move('C', 'Unfair!')]

/** Files as they might come back: a win, a loss, and one each that is unfinished, outdated, repeated and cut short. */
export const RETURNED = {
  'ana.game.json': gameOf(1, WIN, { heroes: ['Ines', 'Bongo'] }),
  'ben.game.json': gameOf(2, FALL),
  'cleo.game.json': gameOf(3, [move('B')]),
  'dev.game.json': gameOf(4, FALL, { level: bay({ trackers: {} }) }),
  'ben again.game.json': gameOf(2, FALL),
  'cut.game.json': '{ "actions": [',
}
