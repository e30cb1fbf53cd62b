import { verdict } from '@shared/simulation/experiments'
import { expect, test } from 'vitest'
import { jobOf, lockpick, poolOf, SKIRMISH, tallyOf } from '../../../../support/analysis'
import type { Sketch } from '../../../../support/level'
import { experiments } from '../../../../support/rulesets'

function run(sketch: Sketch, { games = 200, size = 1, watching = {} } = {}) {
  const job = jobOf(sketch)
  return experiments(poolOf(size), job, tallyOf(job, games), watching)
}

test.each([
  [5000, 5020, 10_000, 'the win rate is the same'],
  [50, 50, 100, 'the difference is unclear: it needs more games'],
  [5000, 5200, 10_000, 'the win rate rises only slightly'],
  [80, 40, 100, 'the win rate falls from 80% to 40%'],
])('from %i to %i wins in %i, %s', (before, after, games, says) => {
  const { text } = verdict('Without it', { won: before, games }, { won: after, games })
  expect(text).toBe(`Without it ${says}.`)
})

test('a jump that is the only way matters, and one that leads nowhere does not', async () => {
  const findings = await run({
    map: 'A-B C-D',
    links: { 'A-B': { physique: 1 }, 'C-D': { physique: 1 } },
    heroes: { Ines: { species: 'Chimpanzee' } },
    objectives: [{ kind: 'reach', sections: ['B'] }],
    trackers: { Clock: { limit: 3, perRound: 1 } },
  })
  expect(findings).toMatchObject([
    { text: 'Without the A–B jump the win rate falls from 100% to 0%.', path: ['map', 'links', 0] },
    {
      text: 'Without the C–D jump the win rate is the same.',
      evidence:
        '100% of 200 games against 100%: 0 points (95% interval −1.9 to +1.9). By the standard bot.',
    },
  ])
})

test('a door is tried open', async () => {
  const findings = await run({
    ...lockpick(5, 3),
    map: 'A-B',
    links: { 'A-B': { state: 'closed' } },
    objectives: [{ kind: 'reach', sections: ['B'] }],
    events: [{ when: { done: 'Pick' }, then: [{ link: ['B', 'A'], state: 'open' }] }],
  })
  expect(findings).toMatchObject([
    { text: expect.stringMatching(/^With A–B open .* rises .* to 100%/), path: ['tasks', 0] },
  ])
})

test('there are at most eight, and none takes an objective away', async () => {
  const foes = [...'123456789X'].map((name) => [name, { section: 'C' }])
  const findings = await run(
    {
      map: 'A C',
      sections: { C: { spaces: 10 } },
      enemies: Object.fromEntries(foes),
      objectives: [{ kind: 'defeat', enemies: ['1'] }],
      trackers: { Clock: { limit: 1, perRound: 1 } },
    },
    { games: 5 },
  )
  expect(findings.map(({ text }) => text.split(' ')[1]).join('')).toBe('23456789')
})

test('the size of the pool changes nothing', async () => {
  const findings = await run(SKIRMISH)
  expect(findings.map(({ path }) => path?.[0])).toEqual(expect.arrayContaining(['enemies', 'map']))
  expect(await run(SKIRMISH, { size: 3 })).toEqual(findings)
})

test('cancelling keeps only those that were finished', async () => {
  const stop = new AbortController()
  const onProgress = (share: number) => share > 0 && stop.abort()
  expect(await run(SKIRMISH, { watching: { signal: stop.signal, onProgress } })).toHaveLength(1)
})
