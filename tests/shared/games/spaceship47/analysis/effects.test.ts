import { SPACESHIP_47_ANALYST as analyst } from '@shared/games/spaceship47/analysis/analyst'
import { describe, expect, test } from 'vitest'
import { jobOf, tallyOf } from '../../../../support/analysis'
import { levelOf } from '../../../../support/level'

const UNARMED = { weapons: [] }
const survive = (rounds: number) => [{ kind: 'survive', rounds }]
const textsOf = (job, tally) => analyst.findings(job, tally).map(({ text }) => text)

describe('with a power that defeats a figure each round, and a wave that brings it back', () => {
  const job = jobOf({
    map: 'A',
    powers: [
      { name: 'Zap', aim: 'enemy', uses: 9, then: [{ damage: 2, on: 'target' }] },
      { name: 'Shrug', then: [] },
    ],
    heroes: { Ines: { ...UNARMED, powers: ['Zap', 'Shrug'] } },
    enemies: { Bug: { section: 'A', health: 2 } },
    events: [
      { repeat: true, then: [{ wave: 'Bug type', section: 'A' }] },
      { when: { round: 4 }, then: [{ win: 'Relieved.' }] },
    ],
    objectives: [
      { kind: 'survive', rounds: 3, bonus: true },
      { kind: 'survive', rounds: 9, bonus: true },
    ],
  })
  const tally = tallyOf(job, 2)

  test('the damage is the Hero’s and no weapon’s, and every defeat counts', () => {
    expect(tally).toMatchObject({
      won: 2,
      powerUses: [6, 0],
      dealt: [12, 0],
      kills: [6, 0],
      defeats: [0, 6],
      weaponDamage: [0, 0, 0, 0],
      bonuses: [2, 0],
    })
  })

  test('the findings and the table tell of powers and bonuses', () => {
    expect(textsOf(job, tally)).toEqual(
      expect.arrayContaining([
        'Shrug is carried but never used.',
        'The bonus “Survive 9 rounds” is met in 0% of wins.',
      ]),
    )
    expect(analyst.csvRows(job, tally)).toEqual(
      expect.arrayContaining([
        ['power', 'Zap', 'uses', 6],
        ['bonus', 'Survive 3 rounds', 'wins with it', 2],
      ]),
    )
  })

  test('a win by an effect is an aim, and bonuses alone are not', () => {
    expect(analyst.aimless(job.level)).toBeUndefined()
    expect(analyst.aimless({ ...job.level, events: [] })).toBeDefined()
  })
})

test('a tactic’s damage is its enemy’s, and that of terrain and statuses is no one’s', () => {
  const job = jobOf({
    map: 'A B',
    statuses: [{ name: 'Poison', damage: 1 }],
    terrain: [{ name: 'Fire', damage: 2, sections: ['A'] }],
    heroes: { Ines: { ...UNARMED, statuses: ['Poison'] } },
    enemies: {
      Idler: { section: 'B' },
      Hexer: { section: 'B', tactics: [{ then: [{ damage: 4, on: 'heroes' }] }] },
    },
    objectives: survive(1),
  })
  const tally = tallyOf(job, 1)
  expect(tally).toMatchObject({ dealt: [0, 0, 4], hazardDamage: 3, hurt: [7, 0] })
  expect(textsOf(job, tally)).toContain('Statuses and terrain deal 43% of all damage to Heroes.')
})

test('a section that an effect puts a Hero in is entered', () => {
  const events = [{ repeat: true, then: [{ moveTo: 'B', on: 'heroes' }] }]
  expect(tallyOf(jobOf({ map: 'A B', events, objectives: survive(2) }), 1).visited).toEqual([1, 1])
})

test('a bonus is never the objective that is usually left unmet', () => {
  const job = jobOf({
    map: 'A',
    objectives: [...survive(1), ...survive(5), { ...survive(9)[0], bonus: true }].reverse(),
    trackers: { Clock: { limit: 2, perRound: 1 } },
  })
  expect(textsOf(job, tallyOf(job, 1))).toContain(
    'The objective usually left unmet is “Survive 5 rounds”.',
  )
})

test('a what-if opens a door that a task opens, and keeps an enemy that a power names', () => {
  const job = jobOf({
    links: { 'A-B': { state: 'closed' } },
    powers: [{ name: 'Jam', then: [{ remove: 'Gun' }] }],
    enemies: { Gun: { section: 'C' }, Guard: { section: 'C' } },
    tasks: { Hack: { then: [{ link: ['A', 'B'], state: 'open' }] } },
    objectives: survive(1),
  })
  const whatIfs = analyst.whatIfs(job, tallyOf(job, 1)).flat()
  expect(whatIfs.filter(({ variant }) => variant()).map(({ premise }) => premise)).toEqual([
    'With A–B open before “Hack” is done,',
    'Without Guard',
  ])
})

test.each(
  Object.entries({
    statuses: [[{ name: 'S' }], [{ name: 'S', resist: 1 }]],
    terrain: [[{ name: 'T' }], [{ name: 'T', sections: ['A'] }]],
    powers: [[{ name: 'P', then: [{ say: 'Hi' }] }], [{ name: 'P', then: [{ win: 'Hi' }] }]],
    links: [{}, { 'A-B': { blocksSight: [['A', 'C']] } }],
    objectives: [survive(1), [{ ...survive(1)[0], bonus: true }]],
  }),
)('a change to %s is a change of the rules', (key, [before, after]) => {
  expect(analyst.sameRules(levelOf({ [key]: before }), levelOf({ [key]: after }))).toBe(false)
})
