import { expect, test } from 'vitest'
import { jobOf, SKIRMISH } from '../../support/analysis'
import { comparison } from '../../support/rulesets'

const HARDER = { ...SKIRMISH, trackers: { Clock: { limit: 2, perRound: 1 } } }
const run = (won: number, sketch = SKIRMISH, more = {}) => ({
  job: jobOf(sketch, more),
  tally: { won, games: 1000 },
})

test('an edit is judged by the gap between the two runs', () => {
  expect(comparison(run(900), run(400, HARDER))).toEqual({
    verdict: 'Harder now',
    detail: '−50.0 points, likely −53.4 to −46.3',
  })
  expect(comparison(run(900), run(895, HARDER)).verdict).toBe('No clear difference')
})

test.each([
  [{}, { bot: 'random' }, 'the standard bot, or'],
  [{}, { heroes: ['Ines'] }, 'a party of Ines and Bongo, or'],
  [{ heroes: ['Ines'] }, { heroes: ['Bongo'] }, 'a party of Ines, or'],
  [{}, { bot: 'random', heroes: ['Ines'] }, 'the standard bot and a party of Ines and Bongo, or'],
])('%j is not compared with %j, edited or not', (before, after, needed) => {
  for (const sketch of [SKIRMISH, HARDER]) {
    const { verdict, detail } = comparison(run(900, SKIRMISH, before), run(0, sketch, after))
    expect(verdict).toBe('Not measured the same way')
    expect(detail).toContain(needed)
  }
})

test('renaming a Hero does not make it another party', () => {
  const renamed = { ...HARDER, heroes: { Ines: { health: 3 }, Koko: { health: 3 } } }
  expect(comparison(run(900), run(400, renamed)).verdict).toBe('Harder now')
})

test('luck alone never makes the same level easier or harder', () => {
  expect(comparison(run(900), run(850)).verdict).toBe('No difference')
})

test('a gap that practising again could explain is not put down to the edit', () => {
  const verdict = (isSolved: boolean) => {
    const practised = (won: number, sketch: typeof SKIRMISH) => ({
      job: jobOf(sketch, { bot: 'practised', knowledge: { isSolved } as never }),
      tally: { won, games: 10_000 },
    })
    return comparison(practised(9000, SKIRMISH), practised(8800, HARDER)).verdict
  }
  expect([verdict(false), verdict(true)]).toEqual(['No clear difference', 'Harder now'])
})
