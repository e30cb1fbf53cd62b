import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { letterAt } from '@shared/map/letters'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { messagesOf, soundLevel } from '../../../../support/problems'
import { readLevel } from '../../../../support/rulesets'

const tactics = (...list) => ({ enemies: { Foe: { section: 'C', tactics: list } } })
const exit = (spaces, heroes?) => ({
  heroes: { Ines: {}, Bongo: {} },
  allies: { Doc: { section: 'B' } },
  sections: { C: { spaces } },
  objectives: [{ kind: 'reach', sections: ['C'], heroes }],
})
const pastDoor = (profession) => ({
  heroes: { Ines: { profession } },
  links: { 'B-C': { state: 'closed' } },
  sections: { A: { targets: ['C'] }, C: { targets: ['A'] } },
})
const A_SEES_B = { sections: { A: { targets: ['B'] } } }
const HIDDEN = 'Tactic 2 of Foe type can never apply: tactic 1 always applies first.'

test.each([
  ['unreachable-section', { map: 'A-B C' }, 'No Hero can ever reach C.'],
  ['exit-too-small', exit(2), 'The exit (C) has 2 spaces, but 3 must stand there.'],
  ['way-round-door', pastDoor('Scout'), 'A Scout can get round the door B–C, since A targets C.'],
  [
    'one-way-sight',
    { sections: { A: { targets: ['C'] } } },
    'A can target C, but C cannot target A.',
  ],
  ['target-already-joined', A_SEES_B, 'A lists B as a target, but a link already joins them.'],
  ['overlapping-sections', { sections: { B: { x: 20 } } }, 'Sections A and B overlap.'],
  [
    'link-through-section',
    { map: 'A-B-C-A' },
    'The link A–C runs through B, and seems to join it.',
  ],
  ['tactic-never-applies', tactics({}, { when: { heroWithin: 2 } }), HIDDEN],
  [
    'tactic-never-applies',
    tactics({ when: { heroWithin: 3 } }, { when: { heroWithin: 1 } }),
    HIDDEN,
  ],
  ['tactic-never-applies', tactics({ when: { healthAtMost: 10 } }, {}), HIDDEN],
  [
    'tactic-never-applies',
    tactics({ when: { enemyIn: ['A'] } }),
    expect.stringContaining('never true'),
  ],
])('%s is given: case %#', (code, sketch, message) => {
  expect(messagesOf(code, sketch)).toEqual([message])
})

test.each([
  ['exit-too-small', exit(3)],
  ['exit-too-small', exit(1, 'any')],
  ['exit-too-small', exit(1, ['Doc'])],
  ['way-round-door', pastDoor('Doctor')],
  ['way-round-door', { ...pastDoor('Scout'), map: 'A-B-C A-D-C' }],
  ['one-way-sight', A_SEES_B],
  ['target-already-joined', { ...A_SEES_B, links: { 'A-B': { state: 'closed' } } }],
  [
    'target-already-joined',
    { ...A_SEES_B, events: [{ then: [{ link: ['B', 'A'], state: 'closed' }] }] },
  ],
  ['link-through-section', { map: 'A-B-C-A', links: { 'C-A': { via: [[120, 200]] } } }],
  ['tactic-never-applies', tactics({ when: { heroWithin: 1 } }, { when: { heroWithin: 3 } }, {})],
  ['unreachable-section', { map: 'A-B C', start: [] }],
])('%s is not given: case %#', (code, sketch) => {
  expect(messagesOf(code, sketch)).toEqual([])
})

test('Cargo Bay has no problems', () => {
  const { level } = readLevel(readFileSync('scenarios/cargo-bay.s47.json'), 'cargo-bay.s47.json')
  expect(findProblems(level)).toEqual([])
})

test('the longest route that a level can hold is measured exactly', () => {
  const ids = Array.from({ length: 2000 }, (_, index) => letterAt(index))
  const place = (index) => ({ x: (index % 50) * 120, y: Math.floor(index / 50) * 120 })
  const sketch = {
    map: ids.join('-'),
    sections: Object.fromEntries(ids.map((id, index) => [id, place(index)])),
    trackers: { Air: { limit: 999, perRound: 1 } },
    objectives: [{ kind: 'reach', sections: [ids.at(-1)] }],
  }
  expect(findProblems(soundLevel(sketch))[0].message).toContain('at least 1,999 rounds')
})
