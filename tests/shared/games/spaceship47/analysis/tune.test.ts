import { adjustmentsOf, sizeAdjustmentsOf } from '@shared/games/spaceship47/analysis/adjustments'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { levelSchema } from '@shared/games/spaceship47/model/schema'
import { THIS_THREAD } from '@shared/registry/analysts'
import { reseeded } from '@shared/simulation/simulate'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { jobOf, lockpick, poolOf, SKIRMISH, tallyOf } from '../../../../support/analysis'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { levelOf, type Sketch } from '../../../../support/level'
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
  expect(proposals).toEqual([])
})

test('progress rises to 1, and the size of the pool changes nothing', async () => {
  const shares: number[] = []
  const alone = await tuned(lockpick(3, 4), 0.44, { onProgress: (it: number) => shares.push(it) })
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect([shares[0], shares.at(-1)]).toEqual([0, 1])
  expect(await tuned(lockpick(3, 4), 0.44, {}, 3)).toEqual(alone)
})

test('a proposal is shown before it is confirmed, and long before the search ends', async () => {
  const [seen, onFound] = [[], ({ proposals }) => seen.push(proposals)]
  const { proposals } = await tuned(lockpick(3, 4), 0.44, { onFound })
  const change = 'Lower the limit of “Clock” from 4 to 2'
  expect(seen.find((it) => it.length > 0)).toMatchObject([
    { changes: [change], isConfirmed: false },
  ])
  expect(proposals[0]).toMatchObject({ changes: [change], isConfirmed: true })
})

test('a proposal that just fails to be confirmed gives way to the next step', async () => {
  const job = jobOf(lockpick(3, 4))
  const [none, confirming] = [tallyOf(job, 0), reseeded(job, 4).seed]
  const play = async ({ level, seed }, { first, count }) => {
    const chance = chanceOf(level) - (seed === confirming ? 0.02 : -0.03)
    const won = Math.round(chance * (first + count)) - Math.round(chance * first)
    return { ...none, games: count, won }
  }
  const isLocked = ({ kind }) => kind === 'time limits'
  expect((await tune({ size: 1, play }, job, 0.44, { isLocked })).proposals).toMatchObject([
    { changes: ['Raise the difficulty of “Pick” from 3 to 6'], reachesTarget: true },
  ])
})

test('what is locked is left alone', async () => {
  const isLocked = ({ subject }) => subject === 'the limit of “Clock”'
  const { proposals } = await tuned(lockpick(3, 4), 0.44, { isLocked })
  expect(proposals.map(({ subjects }) => subjects)).toEqual([['the difficulty of “Pick”']])
})

test('for the practised bot, each proposal is confirmed by practising from nothing, on other dice', async () => {
  const afresh = []
  function practise(job, isBrief, sofar) {
    if (!isBrief && !sofar && !job.knowledge) afresh.push(job)
    return THIS_THREAD.practise(job, isBrief, sofar)
  }
  const job = jobOf(lockpick(3, 4), { bot: 'practised' })
  const [best] = (await tune({ ...THIS_THREAD, practise }, job, 0.44)).proposals
  expect(chanceOf(best.level)).toBeCloseTo(0.44, 1)
  expect(afresh.find(({ level }) => level === best.level).seed).not.toBe(job.seed)
})

/** Twice the Heroes have twice the attacks. */
const CROWD: Sketch = {
  map: 'A',
  heroes: { Ines: { health: 9 }, Bongo: { health: 9 } },
  enemies: { Brute: { section: 'A', health: 4 } },
  objectives: [{ kind: 'defeat' }],
  trackers: { Clock: { limit: 4, perRound: 1 } },
}

test('all sizes are brought together by the level’s own means of scaling', async () => {
  const { before, proposals } = await tuned(CROWD, 0.5, { forAllSizes: true })
  const ratesOf = ({ parties }) => parties.map(({ won, games }) => won / games)
  const [alone, together] = ratesOf(before)
  expect(together - alone).toBeGreaterThan(0.3)
  expect(proposals[0].changes.join()).toMatch(/for each Hero|2 or more Heroes/)
  expect(ratesOf(proposals[0])).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)])
})

test('an adjustment by size leaves the game as it was for the sizes that it says', () => {
  const level = levelOf({ ...SKIRMISH, heroes: { Ines: {}, Bongo: {}, Cy: {} } })
  level.enemies[1].minHeroes = 3
  const parties = [1, 2, 3].map((size) => level.heroes.slice(0, size).map(({ name }) => name))
  const foes = (level, party) =>
    compileMission(level, party).creatures.map(({ name, health }) => [name, health])
  const changes = parties.flatMap((party) =>
    ([1, -1] as const).flatMap((way) => {
      const tally = tallyOf({ level, heroes: party, bot: 'standard', seed: 1 }, 1)
      return sizeAdjustmentsOf(compileMission(level, party), tally, way).map(
        ({ apply, affects }) => {
          const after = apply(1)
          const differs = (it) => String(foes(after.level, it)) !== String(foes(level, it))
          expect(differs(party)).toBe(true)
          expect(parties.filter((it) => !affects(it.length) && differs(it))).toEqual([])
          return after.change
        },
      )
    }),
  )
  expect(changes).toEqual(
    expect.arrayContaining([
      'Use Sniper for 2 or more Heroes, instead of 3 or more Heroes',
      'Use Guard for 2 or more Heroes, instead of any party',
      'Change the health of Guard type from 5 to 4 plus 1 for each Hero',
      expect.stringMatching(/^Put another Guard type in . for 3 or more Heroes$/),
    ]),
  )
})

test('an enemy whom the objective names is not kept for a larger party', () => {
  const objectives = [{ kind: 'defeat', enemies: ['Guard'] }]
  const job = jobOf({ ...SKIRMISH, objectives }, { heroes: ['Ines'] })
  const easier = sizeAdjustmentsOf(compileMission(job.level, job.heroes), tallyOf(job, 1), -1)
  expect(easier.map((it) => it.subject).filter((it) => /^enemy/.test(it))).toEqual(['enemy Sniper'])
})

test('the numbers of statuses, terrain, powers and events are offered', () => {
  const job = jobOf(SKIRMISH)
  const level = {
    ...job.level,
    statuses: [{ name: 'Burning', lasts: 'turn', damage: 2 }],
    terrain: [{ name: 'Fire', damage: 1, clear: { attribute: 'physique', difficulty: 3 } }],
    powers: [{ name: 'Medkit', uses: 2, then: [{ heal: 2, on: 'self' }] }],
    events: [
      { name: 'Flare', repeat: true, every: 3, then: [{ status: 'Burning', on: 'heroes' }] },
      { name: 'Story', when: { round: 2 }, then: [{ say: 'Hush.' }] },
    ],
  } as typeof job.level
  const changes = adjustmentsOf(compileMission(level), tallyOf({ ...job, level }, 1), 1).map(
    (it) => it.apply(1).change,
  )
  expect(changes).toEqual(
    expect.arrayContaining([
      'Raise the damage of “Burning” from 2 to 3',
      'Raise the difficulty of clearing “Fire” from 3 to 4',
      'Lower the uses of the power Medkit from 2 to 1',
      'Lower the healing of the power Medkit from 2 to 1',
      'Lower the rounds between repeats of the event “Flare” from 3 to 2',
      'Raise the count of the status from the event “Flare” from 1 to 2',
    ]),
  )
  expect(changes.join()).not.toMatch(/Story|Raise the uses/)
})

test('the games tell which way to take a number that could help either side', async () => {
  const events = [{ name: 'Blast', when: { round: 5 }, then: [{ lose: 'Too late.' }] }]
  const isLocked = ({ kind }) => kind !== 'events and waves'
  const { proposals } = await tuned({ ...lockpick(3, 9), events }, 0.44, { isLocked })
  expect(proposals[0].changes).toEqual(['Lower the first round of the event “Blast” from 5 to 3'])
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
      const all = [adjustmentsOf, sizeAdjustmentsOf].flatMap((of) =>
        of(compileMission(level), tally, way),
      )
      for (const adjustment of all) {
        const after = adjustment.apply(adjustment.steps).level
        expect(after).not.toEqual(level)
        expect(levelSchema.safeParse(after).error).toBeUndefined()
      }
    }),
    { numRuns: 40 },
  )
})
