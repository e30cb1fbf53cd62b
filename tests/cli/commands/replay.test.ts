import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { s47 } from '../../support/command'
import { frozen } from '../../support/files'
import { levelOf } from '../../support/level'

const level = levelOf({
  heroes: { Ines: {}, Bongo: {} },
  enemies: { Foe: { section: 'C', health: 2 } },
  objectives: [{ kind: 'defeat' }],
  trackers: { Clock: { perRound: 1 } },
})
const actions = [
  { do: 'move', hero: 'Ines', to: 'B' },
  { do: 'end-phase' },
  { do: 'attack', hero: 'Ines', weapon: 'Rifle', target: 'Foe', rolls: ['critical'] },
]

const replay = (game, flags = '', played = level) =>
  s47(`replay bay.json try.json ${flags}`, {
    'bay.json': played,
    'try.json': { format: 1, ruleset: 'spaceship47', ...game },
  })

test('the log is printed, with the dice', () => {
  const { exit, out, err } = replay({ actions, level })
  expect([exit, err]).toEqual([0, ''])
  expect(out.replace(/\[Vision: .+\]/, '[dice]')).toBe(`Round 1
    Ines moves from A to B.
  Action phase
    Ines attacks Foe with Rifle: a critical hit. [dice]
      Foe takes 2 damage.
      Foe is defeated.
Won. The objective is met.
`)
})

test('a row that the opening table lacks is refused', () => {
  const withTable = levelOf({ events: [{ then: [{ roll: [[], []] }] }] })
  expect(replay({ rolls: ['3'] }, '', withTable)).toMatchObject({
    exit: 1,
    err: 'try.json: The rolls that begin round 1 are illegal. A table’s row must be 1 to 2, not “3”.\n',
  })
})

test('an unfinished game says where it stands', () => {
  expect(replay({}).out).toBe('Round 1\nStill playing, in the Movement phase of round 1.\n')
})

test('--json gives the final position of all who take part', () => {
  expect(JSON.parse(replay({ actions, heroes: ['Ines'] }, '--json').out)).toEqual({
    round: 1,
    phase: 'action',
    outcome: 'won',
    trackers: { Clock: 0 },
    terrain: {},
    objectives: [true],
    creatures: {
      Ines: { section: 'B', health: 10, statuses: {} },
      Foe: { section: null, health: 0, statuses: {} },
    },
  })
})

test('rolls that are not recorded come from the seed, which is 1 by default', () => {
  const unrolled = [...actions.slice(0, 2), { ...actions[2], rolls: [] }]
  const [none, one, two] = [undefined, 1, 2].map((seed) => replay({ seed, actions: unrolled }).out)
  expect(none).toBe(one)
  expect(two).not.toBe(one)
})

test('an illegal action exits 1 with its number and the reason, after the log so far', () => {
  expect(replay({ actions: [actions[0], actions[0]] })).toMatchObject({
    exit: 1,
    out: 'Round 1\n    Ines moves from A to B.\n',
    err: 'try.json: Action 2 is illegal. Ines has already moved this round.\n',
  })
})

test('a level that cannot be played exits 1 and says why', () => {
  expect(replay({}, '--json', { ...level, start: [] })).toMatchObject({
    exit: 1,
    out: '',
    err: 'bay.json cannot be played:\n  The Heroes have nowhere to start.\n',
  })
})

test('a level that differs from the game’s copy is played, with a warning', () => {
  expect(replay({ actions, level: { ...level, start: ['C'] } })).toMatchObject({
    exit: 0,
    err: 'Warning: bay.json differs from the level that this game was played on.\n',
  })
})

test('a mistyped key in the game is a warning', () => {
  expect(replay({ actions: [{ do: 'end-phase', roll: ['failure'] }] })).toMatchObject({
    exit: 0,
    err: 'Warning: try.json: Unknown key `roll` in `actions` entry 1: did you mean `rolls`?\n',
  })
})

test('a game that cannot be read exits 2', () => {
  expect(replay({ actions: 3 })).toMatchObject({
    exit: 2,
    err: 'try.json, line 4: `actions` must be a list in [ ], not 3.\n',
  })
})

test('a game’s names and rolls may be in another letter case, with stray spaces', () => {
  const sloppy = frozen('game')
    .replaceAll('"hero": "Ines"', '"hero": " INES"')
    .replace('["failure", "B"]', '["Failure", "b"]')
  const replayOf = (game) => s47('replay level game', { level: frozen('level'), game })
  expect(replayOf(sloppy)).toMatchObject({ exit: 0, err: '', out: replayOf(frozen('game')).out })
})

test('a game of another ruleset than the level’s exits 2', () => {
  expect(replay({ ruleset: 'escape' })).toMatchObject({
    exit: 2,
    out: '',
    err: 'try.json: This is a game of Escape, but bay.json is for Spaceship 47.\n',
  })
})

test('the manual’s saved game gives the manual’s log, on the manual’s level', () => {
  const examples = [...readFileSync('docs/file-format.md', 'utf8').matchAll(/```json\n(\{[^`]*)/g)]
  const [gantry, game] = examples.map(([, text]) => JSON.parse(text))
  const [, log] = readFileSync('docs/command-line.md', 'utf8').match(/\$ s47 replay .*\n([^`]*)/)!
  expect(replay(game, '', gantry)).toMatchObject({ exit: 0, err: '', out: log })
})
