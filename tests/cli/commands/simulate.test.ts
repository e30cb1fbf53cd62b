import { newLevel as smugglerLevel } from '@shared/games/smuggler/model/presets'
import { wilson } from '@shared/simulation/statistics'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { jobOf, lockpick, SKIRMISH, tallyOf } from '../../support/analysis'
import { s47 } from '../../support/command'
import { temporaryFolder } from '../../support/folder'
import { bytesOf, levelOf } from '../../support/level'
import { outpost } from '../../support/outpost'

const files = { 'a.json': levelOf(SKIRMISH) }
const run = (options: string) => s47(`simulate a.json --games 200 ${options}`, files)
const json = (options: string) => ({ ...JSON.parse(run(`--json ${options}`).out), seconds: 0 })

test('--json gives the counts, the win rate and its interval', () => {
  const tally = tallyOf(jobOf(SKIRMISH, { seed: 7, bot: 'random' }), 200)
  const { games, won, lost, stalled, decisions } = tally
  const { exit, out, err } = run('--json --seed 7 --bot random --workers 1')
  expect([exit, err]).toEqual([0, ''])
  expect(JSON.parse(out)).toMatchObject({
    ...{ games, won, lost, stalled, decisions },
    winRate: won / games,
    interval: wilson(tally),
    seconds: expect.any(Number),
  })
})

test('the same seed gives the same JSON for 1 and 3 workers', () => {
  const [one, three] = [1, 3].map((count) => JSON.stringify(json(`--what-if --workers ${count}`)))
  expect(one).toContain('Without Guard')
  expect(three).toBe(one)
})

test('the report has findings, and says what bots are', () => {
  const { out, err, folder } = run('--csv a.csv --workers 1')
  expect(out).toMatch(/Win rate: [\d.]+% of 200 games \(95% interval[^]*\nFindings\n/)
  expect(out).toContain('Bots estimate difficulty. They are not people')
  expect(err).toBe('')
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toContain('section,A,games entered,200')
})

test('the practised bot is shown as one end of a range, and --parties tries every party', () => {
  const tiny = { 'a.json': levelOf({ ...lockpick(3, 2), heroes: { Ines: {}, Bongo: {} } }) }
  const line = 'simulate a.json --games 200 --bot practised --parties --workers 1'
  expect(s47(line, tiny).out).toMatch(
    /first try to practised: \d+%[^]*Rounds to spare[^]*Clock, in wins[^]*Skill or luck[^]*\n {2}Bongo: [^]*Solved outright/,
  )
  expect(JSON.parse(s47(`${line} --json`, tiny).out)).toMatchObject({
    isSolved: true,
    ladder: { bots: [{ bot: 'practised' }, { bot: 'standard' }, { bot: 'random', games: 200 }] },
    parties: [{ heroes: ['Ines'] }, { heroes: ['Bongo'] }, { heroes: ['Ines', 'Bongo'] }],
    tension: { charts: [{ name: 'Party’s health' }, { name: 'Clock' }] },
  })
})

test('--csv never replaces the level', () => {
  const { exit, out, err, folder } = run('--csv ./a.json')
  expect([exit, out, err]).toEqual([2, '', expect.stringContaining('Choose another name.')])
  expect(JSON.parse(readFileSync(join(folder, 'a.json'), 'utf8'))).toEqual(files['a.json'])
})

test.each([
  ['1', 'Ines'],
  ['bongo', 'Bongo'],
  ['Bongo,Ines', 'Ines and Bongo'],
])('--heroes %s', (option, party) => {
  expect(run(`--workers 1 --heroes ${option}`).out).toContain(`bot with ${party}, seed 1`)
})

test('the workers need nothing installed', () => {
  const cwd = temporaryFolder()
  cpSync('out/cli', cwd, { recursive: true })
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(cwd, 'a.json'), bytesOf(files['a.json']))
  const args = 's47.js simulate a.json --games 20 --workers 2 --json'.split(' ')
  expect(JSON.parse(execFileSync(process.execPath, args, { cwd }).toString()).games).toBe(20)
})

test.each([
  ['--games 0', 'whole number from 1'],
  ['--workers 0', 'whole number from 1 to 256'],
  ['--seed 1.5', 'whole number'],
  ['--bot clever', 'standard, practised'],
  ['--heroes 0', 'a party of 0'],
  ['--heroes 3', 'has 2 Heroes'],
  ['--heroes Ines,Zed', 'no Hero called “Zed”. It has Ines and Bongo.'],
])('%s is bad usage', (options, message) => {
  expect(run(options)).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(message) })
})

test('a level that cannot be played exits 1, and one that cannot be read 2', () => {
  const broken = { 'a.json': levelOf({ start: ['Z'] }), 'b.json': '{' }
  expect(s47('simulate a.json', broken)).toMatchObject({
    exit: 1,
    err: expect.stringContaining('cannot be played'),
  })
  expect(s47('simulate b.json', broken)).toMatchObject({ exit: 2, out: '' })
})

test('an Escape level gives the same keys, whatever the workers, and has its own bots', () => {
  const escape = (options: string) =>
    s47(`simulate a.json --games 200 ${options}`, { 'a.json': outpost() })
  const [one, two] = [1, 2].map((count) => ({
    ...JSON.parse(escape(`--json --workers ${count}`).out),
    seconds: 0,
  }))
  expect(two).toEqual(one)
  expect(Object.keys(one)).toEqual(Object.keys(json('--workers 1')))
  expect(escape('--workers 1').out).toMatch(/turns on average[^]*Defeated by Guard, with a blaster/)
  expect(escape('--bot expert')).toMatchObject({
    exit: 2,
    out: '',
    err: '--bot: a.json is for Escape, which has no expert bot. Choose standard or random.\n',
  })
})

test('a Smuggler scenario gives the same results whatever the workers, and has no party', () => {
  const smuggler = (options: string) =>
    s47(`simulate a.json --games 40 ${options}`, { 'a.json': smugglerLevel() })
  const [one, two] = [1, 2].map((count) => ({
    ...JSON.parse(smuggler(`--json --workers ${count}`).out),
    seconds: 0,
  }))
  expect(two).toEqual(one)
  expect(smuggler('--workers 1 --games 2').out).toMatch(/standard bot, seed 1[^]*days on average/)
  expect(smuggler('--heroes 1')).toMatchObject({
    exit: 2,
    out: '',
    err: '--heroes: a.json is for Smuggler, which has no party to choose. Leave it out.\n',
  })
})
