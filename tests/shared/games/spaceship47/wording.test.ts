import { setField } from '@shared/format/edits'
import { sameRules } from '@shared/games/spaceship47/analysis/analyst'
import { findProblems, reviewLevel } from '@shared/games/spaceship47/checks/problems'
import { differences } from '@shared/games/spaceship47/edits/differences'
import {
  applyFix,
  reletterInReadingOrder,
  removeEntry,
  rename,
} from '@shared/games/spaceship47/edits/names'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { eventRule, tacticRule } from '@shared/games/spaceship47/model/wording'
import { tacticsText } from '@shared/games/spaceship47/model/words'
import { markIntended } from '@shared/level/review'
import { describe, expect, it } from 'vitest'
import { levelOf, SHOT } from '../../../support/level'

const EVENT = ['events', 0]
const TACTIC = ['enemyTypes', 0, 'tactics', 0]

const plain = levelOf({
  sections: { B: { x: 360 } },
  enemies: { Foe: { section: 'C', attacks: [SHOT], tactics: [{ move: { goTo: 'B' } }] } },
  trackers: { 'Red Alarm': { perRound: 1 } },
  events: [
    {
      when: { tracker: { name: 'Red Alarm', atLeast: 3 } },
      then: [{ say: 'Run!' }, { damage: 1, sections: ['B'] }],
    },
  ],
})

function reworded(level: Level, event: string, tactic = 'It makes for the bridge.'): Level {
  const [type] = level.enemyTypes
  const next = setField(level, [...EVENT, 'wording'], {
    text: event,
    rule: eventRule(level.events[0]),
  })
  return setField(next, [...TACTIC, 'wording'], {
    text: tactic,
    rule: tacticRule(type.tactics![0], type),
  })
}

const worded = reworded(plain, 'At alarm 3, the bridge burns.')
const stale = (level: Level) => findProblems(level).filter(({ code }) => code === 'stale-wording')
const stalePaths = (level: Level) => stale(level).map(({ path }) => path)

it('takes the place of a tactic’s sentence, and is no change of rules', () => {
  expect(tacticsText(worded.enemyTypes[0])).toEqual(['It makes for the bridge.'])
  expect([stale(worded), sameRules(plain, worded)]).toEqual([[], true])
  expect(differences(worded, plain).map(({ field }) => field)).toEqual(['tactics'])
})

it('keeps the fingerprints that files already hold', () => {
  expect([worded.events[0].wording!.rule, worded.enemyTypes[0].tactics![0].wording!.rule])
    .toMatchInlineSnapshot(`
    [
      "F5EC34",
      "82DEB7",
    ]
  `)
})

describe('the warning', () => {
  it.each([
    [[...EVENT, 'when', 'tracker', 'atLeast'], 4, [EVENT]],
    [[...EVENT, 'then', 1, 'damage'], 2, [EVENT]],
    [[...EVENT, 'repeat'], true, [EVENT]],
    [[...EVENT, 'wording', 'rule'], undefined, [EVENT]],
    [[...TACTIC, 'target'], 'weakest', [TACTIC]],
    [['enemyTypes', 0, 'attacks'], [], [TACTIC]],
    [[...EVENT, 'name'], 'Fire', []],
    [[...EVENT, 'secret'], true, []],
    [[...EVENT, 'repeat'], false, []],
    [[...EVENT, 'then', 0, 'say'], 'Flee!', []],
    [[...TACTIC, 'target'], 'nearest', []],
    [[...TACTIC, 'when'], {}, []],
  ])('when %j becomes %j', (path, value, paths) => {
    expect(stalePaths(setField(worded, path, value))).toEqual(paths)
  })

  it('goes with either of its fixes', () => {
    const changed = setField(worded, [...EVENT, 'repeat'], true)
    const [{ fix, otherFix }] = stale(changed)
    const mended = [applyFix(changed, fix!), applyFix(changed, otherFix!)]
    expect(mended.map((it) => [it.events[0].wording?.text, stale(it)])).toEqual([
      ['At alarm 3, the bridge burns.', []],
      [undefined, []],
    ])
  })

  it('follows a renaming only if the wording uses the old name', () => {
    const renamed = (name: string, level = worded) =>
      stalePaths(rename(level, ['trackers', 0], name))
    expect([renamed('Heat'), renamed('Alarm')]).toEqual([[EVENT], []])
    expect(renamed('Alarm', setField(worded, [...EVENT, 'repeat'], true))).toEqual([EVENT])
    const lettered = reworded(plain, 'Bombs fall.', 'It makes for B.')
    expect(stalePaths(reletterInReadingOrder(lettered))).toEqual([TACTIC])
  })
})

it('leaves a warning’s mark as intended alone, whichever came first', () => {
  const idle = setField(plain, ['trackers', 0, 'perRound'], undefined)
  const marked = (level: Level) =>
    markIntended(
      level,
      findProblems(level).find((it) => it.subject?.event)!,
    )
  for (const level of [reworded(marked(idle), 'Never.'), marked(reworded(idle, 'Never.'))]) {
    const later = removeEntry(reworded(level, 'Not ever.'), ['weapons', 0]).level
    expect(reviewLevel(later).intended).toHaveLength(1)
    expect(findProblems(later).filter(({ path }) => path[0] === 'intended')).toEqual([])
  }
})
