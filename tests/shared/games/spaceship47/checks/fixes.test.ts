import { setField } from '@shared/format/edits'
import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { applyFix } from '@shared/games/spaceship47/edits/names'
import { references, wellSpelt } from '@shared/games/spaceship47/model/references'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { bytesOf } from '../../../../support/level'
import { soundLevel } from '../../../../support/problems'
import { readLevel, writeLevel } from '../../../../support/rulesets'

const pick = (list, number) => list[number % list.length]
const twice = (list) => [...list, list[0]]
const withEvent = (level, event) => ({ ...level, events: [...level.events, event] })
const named = (level, number) =>
  pick(
    references(level).filter(({ kind }) => kind !== 'link'),
    number,
  )

const MISTAKES = [
  (level) => level,
  (level, n) => setField(level, named(level, n).path, 'Gone'),
  (level, n) => setField(level, named(level, n).path, named(level, n).name.toLowerCase()),
  (level) => setField(level, ['map', 'sections'], twice(level.map.sections)),
  (level) => setField(level, ['map', 'links'], twice(level.map.links)),
  (level) => ({ ...level, enemies: twice(level.enemies) }),
  (level) => setField(level, ['map', 'links', 0, 'between'], [level.start[0], level.start[0]]),
  (level) => setField(level, ['map', 'sections', 0, 'beams'], [[level.map.sections[0].id], []]),
  (level) =>
    setField(
      level,
      ['map', 'sections'],
      level.map.sections.map((it) => ({ ...it, spaces: 1 })),
    ),
  (level) =>
    setField(
      level,
      ['map', 'links'],
      level.map.links.map((it) => ({ ...it, state: 'closed' })),
    ),
  (level, n) => ({ ...level, [pick(['start', 'heroes', 'objectives'], n)]: [] }),
  (level) => ({ ...level, start: [], heroes: [], objectives: [] }),
  (level, n) => setField(level, ['map', 'links', 0, 'phsyique'], pick([2, 'hard'], n)),
  (level) => withEvent(level, { when: { round: 2, heroWithin: 1 }, then: [{ spawn: 'Foe 1' }] }),
  (level) => withEvent(level, { when: { round: 2 }, then: [{ lose: 'Too late' }] }),
  (level) =>
    withEvent(setField(level, ['map', 'links', 0, 'state'], 'closed'), {
      then: [{ link: level.map.links[0].between, state: 'open' }],
    }),
  (level) => ({ ...level, enemies: [...level.enemies, { ...level.enemies[0], name: 'foe 1' }] }),
  (level) => ({ ...level, trackers: [...level.trackers, { name: 'Air', limit: 1, perRound: 2 }] }),
]

test('each fix removes its problem, and the level then saves and reopens', () => {
  const [fixed, tried] = [new Set<string>(), {}]
  const tally = (problems, { code, message }) =>
    problems.filter((it) => it.code === code && it.message === message).length
  fc.sample(fc.tuple(arbitraryLevel, fc.nat()), { seed: 47, numRuns: 128 }).forEach(
    ([sound, n], run) => {
      const level = pick(MISTAKES, run)(sound, n)
      const before = findProblems(level)
      expect(JSON.parse(JSON.stringify(before))).toEqual(before)
      // The commonest problems would otherwise take nearly all of the time.
      const wanted = before.filter(({ fix, code }) => fix && (tried[code] ?? 0) < 6)
      const oneOfEach = new Map(wanted.map((it) => [it.code, it]))
      for (const problem of oneOfEach.values()) {
        tried[problem.code] = (tried[problem.code] ?? 0) + 1
        const after = applyFix(level, problem.fix)
        const left = findProblems(after)
        // Removing a tactic renumbers the rest, so the same words may be about another.
        const count = (list) =>
          problem.code === 'tactic-never-applies'
            ? list.filter(({ key }) => key?.startsWith(problem.key.replace(/ \d+$/, ''))).length
            : tally(list, problem)
        expect(count(left), `${run}: ${problem.message}`).toBeLessThan(count(before))
        expect(readLevel(bytesOf(writeLevel(after)), 'test.s47.json').level).toEqual(
          wellSpelt(after),
        )
        fixed.add(problem.code)
      }
    },
  )
  expect([...fixed].sort().join(' ')).toBe(
    'countdown-too-short door-never-opens duplicate-link duplicate-name duplicate-section empty-list ' +
      'event-fires-at-once event-never-fires exit-too-small idle-cut idle-power idle-route idle-status idle-task idle-terrain link-through-section look-alike-names ' +
      'missing-reference no-effect no-heroes no-objective no-start not-a-reserve objective-already-met objective-never-met ' +
      'one-way-sight overlapping-sections reserve-never-called sealed-door self-beam self-link start-too-small ' +
      'tactic-never-applies tactics-only target-already-joined task-never-possible too-few-spaces unknown-key way-round-door',
  )
})

test.each([
  [{ heroes: { Ines: { weapons: ['Axe'] } } }, 'Remove Axe from the weapon list of Ines'],
  [{ heroes: { Ines: { weapons: ['rifel'] } } }, 'Change it to “Rifle”'],
  [{ start: ['a'] }, 'Change it to “A”'],
  [{ sections: { A: { targets: ['Z'] } } }, 'Remove the target list of A'],
  [{ sections: { A: { targets: ['C'] } } }, 'Add the way back'],
  [{ links: { 'A-B': { phsyique: 2 } } }, 'Change it to physique'],
  [{ links: { 'A-B': { phsyique: 2, physique: 3 } } }, 'Remove it'],
  [{ map: 'A-B-C-A' }, 'Bend it round B'],
  [
    { enemies: { Foe: { section: 'C', tactics: [{}, { when: { heroWithin: 2 } }] } } },
    'Move it above tactic 1',
  ],
])('%j is mended by “%s”', (sketch, label) => {
  const level = soundLevel(sketch)
  const [{ fix }] = findProblems(level)
  expect(fix.label).toBe(label)
  expect(findProblems(applyFix(level, fix))).toEqual([])
})
