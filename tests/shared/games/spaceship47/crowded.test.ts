import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { playBatch } from '@shared/registry/analysts'
import { expect, test } from 'vitest'
import { withTargets } from '../../../support/generated/crowded-levels'
import { levelOf } from '../../../support/level'

test('past 2,000 warnings about targets, a section has one for all of its own', () => {
  const level = withTargets(160)
  const sections = level.map.sections.map((it, at) => (at < 80 ? it : { ...it, targets: [] }))
  const found = findProblems({ ...level, map: { ...level.map, sections } }).filter(
    ({ path }) => path.at(-1) === 'targets',
  )
  expect(found.filter(({ fix }) => fix)).toHaveLength(2000)
  expect(found.length).toBeLessThan(2000 + 2 * 80)
  expect(found.findLast(({ code }) => code === 'one-way-sight').message).toMatch(
    /^CB can target .* and \d+ more, which cannot target CB\.$/,
  )
})

test('a bot finds its way through 30 events that each lead to all the others', () => {
  const alarm = (atLeast) => ({ tracker: { name: 'Alarm', atLeast } })
  const raise = (when) => ({ when, then: [{ tracker: 'Alarm', add: 1 }] })
  const level = levelOf({
    map: 'A-B A-C',
    links: { 'A-C': { state: 'closed' } },
    trackers: { Alarm: {} },
    objectives: [{ kind: 'reach', sections: ['C'] }],
    events: [
      raise({ heroIn: ['B'] }),
      ...Array.from({ length: 29 }, (_, at) => raise(alarm(at + 1))),
      { when: alarm(30), then: [{ link: ['A', 'C'], state: 'open' }] },
    ],
  })
  expect(playBatch({ level, bot: 'standard', seed: 1 }, { first: 0, count: 1 }).won).toBe(1)
})
