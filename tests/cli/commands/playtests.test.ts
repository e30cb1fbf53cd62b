import { expect, test } from 'vitest'
import { s47 } from '../../support/command'
import { bay, RETURNED } from '../../support/playtests'

const run = (flags = '') =>
  s47(`playtests bay.json *.game.json --workers 1 ${flags}`, { 'bay.json': bay(), ...RETURNED })

test('a bad file is named, and the others are reported', () => {
  const { exit, out, err } = run()
  expect([exit, err]).toEqual([2, expect.stringMatching(/^cut.game.json.*ends too soon/)])
  expect(out).toContain('People win: 50.0% of 2 games (95% interval 9.5% to 90.5%)')
  expect(out).toContain('C: people 1, the bot 0')
  expect(out).toMatch(/Round 2\n.*step 4, at C:\n +Unfair!/)
  expect(out).toMatch(/Set apart[^]*dev.game.json.*\n.*another version/)
})

test('--json has the figures, the notes and the games', () => {
  const json = JSON.parse(run('--json').out)
  expect(json).toMatchObject({
    people: { games: 2, won: 1, winRate: 0.5, roundsToWin: 1, roundsToLose: 2, fallen: { C: 1 } },
    bots: { games: 2000 },
    bot: 'standard',
    unfinished: 1,
    sizes: [1, 2].map((heroes) => ({ heroes, people: { won: heroes - 1 }, bots: { games: 1000 } })),
    notes: [
      { file: 'ana.game.json', step: 1, round: 1, section: 'B', line: 'played' },
      { text: 'Unfair!' },
    ],
    unreadable: [{ file: 'cut.game.json' }],
  })
  expect(json.games.flatMap(({ apart }) => apart?.reason ?? [])).toEqual([
    'repeat',
    'other-version',
  ])
})
