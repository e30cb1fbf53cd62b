import { expect, test } from 'vitest'
import { jobOf, SKIRMISH, tallyOf } from '../../../../support/analysis'
import { csvOf } from '../../../../support/rulesets'

const linesOf = (...jobs) =>
  csvOf(jobs.map((job) => ({ job, tally: tallyOf(job, 10) }))).split('\r\n')

test('several runs make one table, a measurement to a row', () => {
  const solo = jobOf(SKIRMISH, { heroes: ['Bongo'], bot: 'random', seed: -2 })
  const tally = tallyOf(solo, 10)
  const lines = linesOf(jobOf(SKIRMISH), solo)
  expect(lines[0]).toBe('\uFEFFlevel,bot,party,seed,games,about,name,measure,value')
  expect(lines).toContain('Test,standard,"Ines, Bongo",1,10,section,A,games entered,10')
  expect(lines).toContain(`Test,random,Bongo,-2,10,run,,lost,${tally.lost}`)
  expect(lines).toContain(`Test,random,Bongo,-2,10,enemy,Guard,attacks,${tally.attacks[1]}`)
  const widths = lines.slice(0, -1).map((line) => line.replace(/".*?"/g, '').split(',').length)
  expect(new Set(widths)).toEqual(new Set([9]))
})

test.each([
  ['=1+1', `'=1+1`],
  ['+1', `'+1`],
  ['-1', `'-1`],
  ['@SUM(A1)', `'@SUM(A1)`],
  [' =1', `' =1`],
  ['\tTab', `"'\tTab"`],
  ['a;=1', '"a;=1"'],
  ['Say "hi",\nШлюз', '"Say ""hi"",\nШлюз"'],
])('the name %j stays text', (name, cell) => {
  const job = jobOf({ ...SKIRMISH, title: name, heroes: { [name]: {} } })
  expect(linesOf(job)).toContain(`${cell},standard,${cell},1,10,hero,${cell},tasks done,0`)
})
