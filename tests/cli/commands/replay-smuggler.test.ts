import { newLevel } from '@shared/games/smuggler/model/presets'
import { expect, test } from 'vitest'
import { s47 } from '../../support/command'

const opening = [{ do: 'done' }, { do: 'start', system: 'B' }]
const day = [
  ...opening,
  { do: 'work', activity: 'repair' },
  { do: 'repair', who: ['Captain'], component: 'Fore Shield', rolls: [2, 2] },
  { do: 'roll', rolls: [3, 4] },
  { do: 'roll', rolls: [1, 2] },
  { do: 'pay' },
]

const replay = (actions, flags = '') =>
  s47(`replay run.json try.json ${flags}`, {
    'run.json': newLevel(),
    'try.json': { format: 1, ruleset: 'smuggler', actions },
  })

test('the log shows the dice, and where the game stands', () => {
  const { exit, out, err } = replay(day)
  expect([exit, err]).toEqual([0, ''])
  expect(out).toContain('Repair of Fore Shield, by Captain. [2 + 2 = 4, needing 4 or more]')
  expect(out).toContain('Still playing, on day 2.')
})

test('--json prints the position', () => {
  const position = JSON.parse(replay(day, '--json').out)
  // 50 for parts, and 100 to dock with a damaged lounge.
  expect(position).toMatchObject({ round: 2, outcome: 'playing', system: 'B', credits: 850 })
  expect(position.damage).not.toHaveProperty('Fore Shield')
})

test('an illegal action exits 1, with its number and the reason', () => {
  expect(replay([...opening, { do: 'hire', member: 'Tamsin Oake' }], '--json')).toMatchObject({
    exit: 1,
    out: '',
    err: 'try.json: Action 3 is illegal. Tamsin Oake can be hired only at Aurelane.\n',
  })
})
