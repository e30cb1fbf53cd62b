import { expect, test } from 'vitest'
import { lockpick } from '../../support/analysis'
import { s47 } from '../../support/command'
import { levelOf } from '../../support/level'

const PAIR = levelOf({
  ...lockpick(3, 1),
  title: 'Pair',
  heroes: { Ines: { intelligence: 1 }, Bongo: { intelligence: 1 } },
})
const files = (...levels: string[]) => ({
  c: { format: 1, title: 'Voyage', levels },
  a: PAIR,
  b: levelOf({ start: ['Z'] }),
})

test('each size of party has the figure that the level has alone, with any number of workers', () => {
  const options = '--bot practised --games 300 --seed 5 --json'
  const { exit, out } = s47(`simulate c ${options} --workers 2`, files('a'))
  const { winRate, interval } = JSON.parse(s47(`simulate a ${options} --workers 1`, files()).out)
  const parties = [
    { heroes: 1, games: 300, winRate: expect.closeTo(0.25, 1) },
    { heroes: 2, winRate, interval },
  ]
  expect(exit).toBe(0)
  expect(JSON.parse(out)).toMatchObject({ levels: [{ file: 'a', title: 'Pair', parties }] })
})

test('a level that is missing or cannot be played is named, and the rest are shown', () => {
  const { exit, out, err } = s47('simulate c --games 50 --workers 1', files('gone', 'b', 'a'))
  expect(exit).toBe(2)
  expect(err).toMatch(/^gone: [^]*^b cannot be played/m)
  expect(out).toMatch(
    /1 Hero +2 Heroes\n1\. gone +not played\n2\. b +not played\n3\. Pair +\d.*%.*%/,
  )
})

test('an option that is for one level is refused', () => {
  const err = expect.stringContaining('--what-if is for one level')
  expect(s47('simulate c --what-if', files('a'))).toMatchObject({ exit: 2, err })
})
