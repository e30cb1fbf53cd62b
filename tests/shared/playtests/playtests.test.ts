import { readLevel } from '@shared/level/level-file'
import { readGame } from '@shared/play/game-file'
import { playedGame, readGames, type PlayedGame } from '@shared/playtests/played-game'
import { botsFigures, gapText, peoplesFigures, playLikePeople } from '@shared/playtests/results'
import { commonestLevel, notesIn, sortGames } from '@shared/playtests/sorting'
import { THIS_THREAD } from '@shared/registry/analysts'
import { RULESETS } from '@shared/registry/rulesets'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bytesOf } from '../../support/level'
import { bay, FALL, gameOf, WIN } from '../../support/playtests'

const read = (game: object) => ({ file: 'x', saved: readGame(RULESETS, bytesOf(game), 'x') })
const played = (game: object) => playedGame(RULESETS, read(game), bay()) as PlayedGame
const reasons = (...games: object[]) =>
  sortGames(RULESETS, bay(), games.map(played)).map(({ apart }) => apart?.reason)

test('a game gives its result, its falls and the places of its notes, even if wound back', () => {
  const abandonedNotes = [{ step: 2, round: 1, text: 'Oops' }]
  const game = played(gameOf(1, FALL, { position: 1, note: 'Hello', abandonedNotes }))
  expect(game).toMatchObject({ outcome: 'lost', round: 2, falls: [{ section: 'C', round: 2 }] })
  expect(notesIn([game]).map(({ text, round, section }) => [text, round, section])).toEqual([
    ['Hello', 1, 'A'],
    ['Oops', 1, undefined],
    ['Unfair!', 2, 'C'],
  ])
})

test('a game played before relettering has its falls in the right section', () => {
  const sectionOrder = { listed: ['C', 'B', 'A'], lettered: ['C', 'B', 'A'] }
  const game = played(gameOf(1, FALL, { format: 2, sectionOrder }))
  expect(peoplesFigures(bay(), [game]).fallen).toEqual([0, 0, 1])
})

test.each([
  [undefined, { level: { ...bay(), title: 'Renamed', briefing: 'New words' } }],
  [undefined, { level: undefined }],
  ['other-version', { level: bay({ trackers: {} }) }],
  ['other-level', { level: bay({ trackers: {}, title: 'Dock' }) }],
  ['not-a-player', { watched: true }],
  ['not-a-player', { actions: [{ do: 'arrange', round: 2 }] }],
  ['illegal', { actions: [FALL[3]] }],
  ['illegal', { heroes: ['Nobody'] }],
])('set apart as %s: %#', (reason, more) => {
  expect(reasons(gameOf(1, FALL, more))).toEqual([reason])
})

test('a game counts once, however often it was saved, but no note is lost', () => {
  const [whole, early] = [gameOf(1, FALL), gameOf(1, FALL.slice(0, 2))]
  expect(reasons(early, whole, whole)).toEqual(['repeat', undefined, 'repeat'])
  expect(reasons(whole, gameOf(2, FALL), { ...early, note: 'Only here' })).toEqual(
    Array(3).fill(undefined),
  )
})

test('only results that the seed would not give are flagged as set by hand', () => {
  const flags = ['failure', 'success', 'critical'].map((result) =>
    String(played(gameOf(1, WIN.with(2, { ...WIN[2], rolls: [result] }))).flags),
  )
  expect(flags.sort()).toEqual(['', 'dice', 'dice'])
})

test('the commonest version is chosen', () => {
  const games = [bay({ trackers: {} }), bay(), bay()].map((level) => read(gameOf(1, [], { level })))
  expect(commonestLevel(RULESETS, games)).toBe(games[1].saved.level)
})

test('too many files are refused unread', async () => {
  const files = Array(201).fill({
    name: 'x',
    read: () => Promise.reject(new Error('It was read.')),
  })
  await expect(readGames(RULESETS, files)).rejects.toThrow('At most 200 saved games')
})

test('the bot plays people’s parties in their proportions', async () => {
  const games = [
    gameOf(1, FALL),
    gameOf(2, FALL),
    gameOf(3, FALL),
    gameOf(4, WIN, { heroes: undefined }),
  ]
  const [{ analyst }, job] = [RULESETS.spaceship47, { level: bay(), bot: 'standard', seed: 1 }]
  const results = await playLikePeople(analyst, THIS_THREAD, job, games.map(played), {
    practise: async (it) => it,
  })
  expect(results.map(({ job, tally }) => [job.heroes, tally.games])).toEqual([
    [['Ines', 'Bongo'], 500],
    [['Ines'], 1500],
  ])
})

test.each([
  [2, 3, /cannot tell/],
  [0, 2, /cannot tell/],
  [9, 9, /cannot tell/],
  [1, 10, /less often .* by 30 to 68 points/],
  [30, 30, /more often/],
])('%i wins in %i games, beside a bot’s 70%%', (won, games, text) => {
  expect(gapText({ won, games }, { won: 1400, games: 2000 })).toMatch(text)
})

test.each(['cargo-bay', 'escape/cinder-station', 'smuggler/a-ship-of-sorts'])(
  'the bots’ own games of %s give the figures of their tally',
  (name) => {
    const { level } = readLevel(RULESETS, readFileSync(`scenarios/${name}.s47.json`), name)
    const [{ analyst }, job] = [RULESETS[level.ruleset], { level, bot: 'random', seed: 1 }]
    const games = [0, 1, 2, 3].map((number) => {
      const saved = { format: 1, ruleset: level.ruleset, level, ...analyst.recordGame(job, number) }
      return played(saved)
    })
    const tally = analyst.playBatch(job, { first: 0, count: 4 })
    expect(peoplesFigures(level, games)).toEqual(botsFigures(analyst, [{ job, tally }]))
    expect(games.flatMap(({ falls }) => falls)).not.toEqual([])
    expect(games.flatMap(({ flags }) => flags)).toEqual([])
  },
)
