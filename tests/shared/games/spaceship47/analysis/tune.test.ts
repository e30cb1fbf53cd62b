import { adjustmentsOf } from '@shared/games/spaceship47/analysis/adjustments'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { levelSchema } from '@shared/games/spaceship47/model/schema'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { jobOf, lockpick, poolOf, SKIRMISH, tallyOf } from '../../../../support/analysis'
import { arbitraryLevel } from '../../../../support/arbitrary-level'
import type { Sketch } from '../../../../support/level'
import { errorsIn } from '../../../../support/problems'
import { tune } from '../../../../support/rulesets'

const tuned = (sketch: Sketch, target: number, watching = {}, size = 1) =>
  tune(poolOf(size), jobOf(sketch), target, watching)

const chanceOf = ({ tasks: [{ difficulty }], trackers: [{ limit }] }) =>
  1 - (difficulty / (difficulty + 1)) ** limit

test.each([0.44, 0.87])('one change is enough for %d, and its exact odds agree', async (target) => {
  const { before, proposals } = await tuned(lockpick(3, 4), target)
  expect(before.won / before.games).toBeCloseTo(1 - 0.75 ** 4, 1)
  expect(proposals[0].changes).toHaveLength(1)
  expect(proposals.length).toBeLessThanOrEqual(4)
  for (const { level, won, games, reachesTarget } of proposals) {
    expect(reachesTarget).toBe(true)
    expect(Math.abs(won / games - target)).toBeLessThanOrEqual(0.03)
    expect(chanceOf(level)).toBeCloseTo(target, 1)
  }
})

test('changes are combined when one is not enough', async () => {
  const [best] = (await tuned(lockpick(8, 2), 0.74)).proposals
  expect(best.reachesTarget).toBe(true)
  expect(best.changes.toSorted()).toEqual([
    `Lower the difficulty of “Pick” from 8 to ${best.level.tasks[0].difficulty}`,
    `Raise the limit of “Clock” from 2 to ${best.level.trackers[0].limit}`,
  ])
})

test('no proposal is padded with a change that does nothing', async () => {
  const sketch = { ...lockpick(3, 4), map: 'A Z', enemies: { Idler: { section: 'Z' } } }
  const changes = (await tuned(sketch, 0.44)).proposals.flatMap((it) => it.changes)
  expect(changes).toContain('Lower the limit of “Clock” from 4 to 2')
  expect(changes.join()).not.toContain('Idler')
})

test('out of reach, the nearest is given and marked so', async () => {
  const { before, proposals } = await tuned(lockpick(20, 1), 0.9)
  expect(proposals[0].won).toBeGreaterThan(before.won)
  expect(proposals.filter((it) => it.reachesTarget)).toEqual([])
})

test('a level on target needs no proposal', async () => {
  expect((await tuned(lockpick(1, 2), 0.75)).proposals).toEqual([])
})

test('a level is not made harder by making it impossible', async () => {
  const { proposals } = await tuned(
    {
      objectives: [{ kind: 'survive', rounds: 3 }],
      trackers: { Clock: { limit: 6, perRound: 1 } },
    },
    0,
  )
  expect(proposals.map(({ level }) => errorsIn(level))).toEqual([[]])
  expect(proposals[0].reachesTarget).toBe(false)
})

test('progress rises to 1, and the size of the pool changes nothing', async () => {
  const shares: number[] = []
  const alone = await tuned(lockpick(3, 4), 0.44, { onProgress: (it: number) => shares.push(it) })
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect([shares[0], shares.at(-1)]).toEqual([0, 1])
  expect(await tuned(lockpick(3, 4), 0.44, {}, 3)).toEqual(alone)
})

test('cancelling proposes nothing unconfirmed', async () => {
  const stop = new AbortController()
  const onProgress = (share: number) => share > 0.1 && stop.abort()
  const { proposals } = await tuned(lockpick(3, 4), 0.44, { signal: stop.signal, onProgress })
  expect(proposals).toEqual([])
})

test.each([
  [
    1,
    'Lower the limit of “Clock” from 5 to 4',
    /^Put another \w+ type in [BC]$/,
    /^Raise the health/,
  ],
  [-1, 'Raise the limit of “Clock” from 5 to 6', /^Remove (Guard|Sniper)$/, /^Lower the health/],
] as const)('the adjustments that turn way %i are varied', (way, clock, enemy, health) => {
  const job = jobOf(SKIRMISH)
  const adjustments = adjustmentsOf(compileMission(job.level), tallyOf(job, 20), way)
  expect(adjustments.slice(0, 4).map((adjustment) => adjustment.apply(1).change)).toEqual([
    clock,
    expect.stringMatching(health),
    expect.stringContaining('the strength of'),
    expect.stringMatching(enemy),
  ])
})

test('an adjustment at its limit leaves any level valid', () => {
  fc.assert(
    fc.property(arbitraryLevel, fc.constantFrom(1, -1), (level, way) => {
      const tally = tallyOf({ level, bot: 'random', seed: 1 }, 2)
      for (const adjustment of adjustmentsOf(compileMission(level), tally, way)) {
        const after = adjustment.apply(adjustment.steps).level
        expect(after).not.toEqual(level)
        expect(levelSchema.safeParse(after).error).toBeUndefined()
      }
    }),
    { numRuns: 40 },
  )
})
