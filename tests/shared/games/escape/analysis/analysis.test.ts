import { sum } from '@shared/base/lists'
import { valueAt } from '@shared/format/path'
import {
  ESCAPE_ANALYST as analyst,
  playBatch,
  recordGame,
} from '@shared/games/escape/analysis/analyst'
import { MOST_ROUNDS } from '@shared/games/escape/bots/bots'
import { compile, RULES, startGame } from '@shared/games/escape/engine/play'
import { levelSchema } from '@shared/games/escape/model/schema'
import { THIS_THREAD } from '@shared/registry/analysts'
import { examplesOf, mergeTallies } from '@shared/simulation/tally'
import { produce } from 'immer'
import { expect, test } from 'vitest'
import { outpost, outpostJob } from '../../../../support/outpost'
import { csvOf, experiments, findingsOf, tune } from '../../../../support/rulesets'

const tallyOf = (job, count: number, first = 0) => playBatch(job, { first, count })
const PAIR = { heroes: [{ name: 'Wren' }, { name: 'Odo' }], droids: [{ space: 'X' }] }

function replayed(job, number: number) {
  const { seed, heroes, actions } = recordGame(job, number)
  const game = startGame(compile(job.level, heroes), seed)
  const heard: string[] = []
  for (const action of actions) RULES.perform(game, action, ({ kind }) => heard.push(kind))
  return { game, heard }
}

test.each(['standard', 'random'] as const)(
  'the %s bot’s games do not depend on those before',
  (bot) => {
    const job = outpostJob(PAIR, { bot })
    const whole = tallyOf(job, 60)
    // Another job in between makes the bot start afresh.
    const parts = [40, 0, 20].map((first) => (tallyOf(outpostJob(), 1), tallyOf(job, 20, first)))
    expect(parts.reduce(mergeTallies)).toEqual(whole)
  },
)

test('the counts are those of the games, played again', () => {
  const job = outpostJob(PAIR)
  const tally = tallyOf(job, 40)
  const games = Array.from({ length: 40 }, (_, number) => replayed(job, number))
  const times = (kind) => games.flatMap(({ heard }) => heard).filter((it) => it === kind).length
  expect(tally.won).toBe(games.filter(({ game }) => game.outcome === 'won').length)
  expect(sum(tally.fights)).toBe(times('fight'))
  expect(sum(tally.attacks)).toBe(times('enemy-attack'))
  expect(sum(tally.weaponUses)).toBe(times('attack'))
  expect(sum(tally.healings)).toBe(times('healed'))
  for (const counts of [tally.hurt, tally.hits, tally.heroHitsTaken])
    expect(sum(counts)).toBe(times('hero-hurt'))
  for (const counts of [tally.fallen, tally.kills, Object.values(tally.lossCauses)])
    expect(sum(counts)).toBe(tally.lost)
  expect([tally.visited[0], tally.visited.at(-1), tally.hotwired]).toEqual([40, 0, [40]])
})

test('a loss is put down to an enemy and a weapon, and typical games end as they say', () => {
  const job = outpostJob()
  const tally = tallyOf(job, 300)
  expect(tally.lossCauses['Defeated by Guard, with a blaster.']).toBe(tally.kills[0])
  const { typicalWin, typicalLoss } = examplesOf(tally)
  expect([typicalWin, typicalLoss].map((it) => replayed(job, it!).game.outcome)).toEqual([
    'won',
    'lost',
  ])
})

test('a duel of sabres is lost only to a sabre', () => {
  const { lost, lostToSabre, lostUnarmed, lostEarly, lossCauses } = tallyOf(
    outpostJob({
      items: [{ kind: 'sabre', space: 'A' }],
      enemies: [{ name: 'Guard', space: 'G', weapons: ['sabre'] }],
    }),
    50,
  )
  expect(lossCauses).toEqual({ 'Defeated by Guard, with a sabre.': lost })
  expect([lostToSabre, lostEarly, lostUnarmed]).toEqual([lost, lost, 0])
})

test('a game with no way out stalls', () => {
  const job = outpostJob({ blastDoors: [] })
  const tally = tallyOf(job, 2)
  expect(tally).toMatchObject({ stalled: 2, decisions: 2 * MOST_ROUNDS })
  expect(findingsOf(job, tally)[0].text).toContain('neither escape nor fall')
})

test('findings have a count, and lead to something in the level', () => {
  const job = outpostJob()
  const findings = findingsOf(job, tallyOf(job, 300))
  expect(findings).toContainEqual({
    text: 'Hermit is never fought.',
    evidence: 'Fought in 0 of 300 games.',
    path: ['enemies', 2],
  })
  expect(findings.map(({ text }) => text).join()).toMatch(/The medpac on Z .*used/)
  for (const { evidence, path = [] } of findings) {
    expect(evidence).toMatch(/\d/)
    expect(valueAt(job.level, path)).toBeDefined()
  }
})

test('taking an enemy away is tried, and the CSV is in Escape’s words', async () => {
  const job = outpostJob()
  const tally = tallyOf(job, 400)
  const texts = (await experiments(THIS_THREAD, job, tally)).map(({ text }) => text)
  expect(texts.join('\n')).toMatch(/^Without Guard, the win rate rises/m)
  const csv = csvOf([{ job, tally }])
  expect(csv).toContain('Outpost,standard,Wren,1,400,space,A,games entered,400')
  expect(csv).toContain(`enemy,Warden,kills,${tally.kills[1]}`)
  expect(csv).toMatch(/,turn,\d+,won,/)
})

test('every setting of every adjustment leaves a level that can be played', () => {
  const computers = [{ name: 'Desk', space: 'B', target: 7, shutsDown: ['Guard'] }]
  const job = outpostJob({ computers })
  const tally = tallyOf(outpostJob(), 100)
  const adjusted = ([1, -1] as const).flatMap((way) =>
    analyst
      .adjustments(job, { ...tally, hacked: [1] }, way)
      .flatMap(({ steps, apply }) => Array.from({ length: steps }, (_, step) => apply(step + 1))),
  )
  for (const { level } of adjusted) {
    expect(levelSchema.parse(level)).not.toEqual(job.level)
    expect(analyst.blockers(level)).toEqual([])
  }
  expect(adjusted.map(({ change }) => change)).toEqual(
    expect.arrayContaining([
      'Remove Guard',
      expect.stringMatching(/^Put a new trooper on /),
      'Make Guard a boss',
      'Make Warden an ordinary enemy',
      'Give Guard a sabre',
      'Take the sabre from Warden',
      'Move the blaster from space C to B, nearer the start',
      'Put 2 medpacs on the start',
      'Remove the blaster on C',
      'Raise the target number of the blast door C–D from 5 to 6',
      'Lower the target number of the computer “Desk” from 7 to 3',
    ]),
  )
})

test('tuning reaches a target, as other dice confirm', async () => {
  const job = outpostJob()
  const rate = (level) => tallyOf({ ...job, level, seed: 99 }, 2000).won / 2000
  const target = rate(job.level) + 0.12
  const [best] = (await tune(THIS_THREAD, job, target)).proposals
  expect(best.reachesTarget).toBe(true)
  expect(Math.abs(rate(best.level) - target)).toBeLessThan(0.06)
})

test('moving a space or drawing a wall changes the rules, but naming a space does not', () => {
  const level = outpost()
  const keeps = (edit) =>
    analyst.sameRules(
      level,
      produce(level, (it) => void edit(it.map)),
    )
  expect(keeps((map) => (map.sections[0].name = 'Cell'))).toBe(true)
  expect(keeps((map) => map.sections[0].x++)).toBe(false)
  expect(keeps((map) => (map.walls = [[]]))).toBe(false)
})
