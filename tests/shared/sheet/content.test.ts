import type { Level } from '@shared/rulesets/spaceship47/schema'
import { layOutSheet } from '@shared/rulesets/spaceship47/sheet'
import { legendOf } from '@shared/rulesets/spaceship47/sheet-legend'
import { describe, expect, it } from 'vitest'
import { levelOf, SHOT } from '../../support/level'
import { cargoBay, wordsOn } from './support'

const wordsOf = (level: Level) => wordsOn(...layOutSheet(level, { paper: 'a4' }).pages)
const meaningsOf = (level: Level) => legendOf(level).map(({ meaning }) => meaning)

describe('what the sheet says', () => {
  it.each([
    'Cargo Bay Draydun snipers have dug in',
    'Defeat every enemy',
    'Get every Hero to Q',
    'The game is lost at 16. 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 Enemies',
    'Draydun Sniper Health 4 Fortitude 1 Reflex 3 Will 2',
    'Hold, and attack the weakest Hero.',
    'S2 Sniper 2 in R S3 Sniper 3 in J, with 2+ Heroes',
    'Ines Human Deadeye Health 5 Physique 2 Vision 3 Intelligence 1 Carries Pulse Rifle and Fireball.',
  ])('of Cargo Bay: %s', (words) => {
    expect(wordsOf(cargoBay)).toContain(words)
  })

  const scripted = levelOf({
    sections: { B: { note: 'Slippery.' } },
    allies: { Doc: { section: 'B', reserve: true } },
    enemies: {
      Boss: {
        section: 'C',
        healthPerHero: 2,
        agile: true,
        attacks: [SHOT],
        tactics: [{ when: { healthAtMost: 3 }, move: 'flee' }],
      },
      Guard: { section: 'C' },
    },
    tasks: { Hack: {} },
    objectives: [{ kind: 'survive', rounds: 3 }],
    events: [{ name: 'Rescue', secret: true, when: { round: 2 }, then: [{ spawn: 'Doc' }] }],
    houseRules: { dieSides: 6 },
  })

  it.each([
    'Survive 3 rounds 1 2 3',
    'Plus 2 for each Hero in the party.',
    'Agile.',
    '1. When its health is 3 or less, flee',
    '2. Otherwise hold',
    'Bo Boss (Boss type) in C',
    'Do Doc arrives in B when called',
    'Hack. In A, roll Intelligence against 2.',
    'Rescue (secret). When it is round 2 or later: Doc arrives.',
    'The dice have 6 sides.',
    'B. Slippery.',
  ])('of a scripted level: %s', (words) => {
    expect(wordsOf(scripted)).toContain(words)
  })

  it('explains only the marks in use', () => {
    expect(meaningsOf(levelOf())).toEqual(['Space for one', 'Heroes start here'])
    const links = { 'A-B': { state: 'closed' }, 'B-C': { physique: 4, oneWay: true } }
    expect(meaningsOf(levelOf({ links })).slice(2)).toEqual([
      'Roll Physique against 4 to cross',
      'Closed: no moving or targeting',
      'One way only',
    ])
  })

  it('prints a level that has errors, with a warning', () => {
    const { pages, warnings } = layOutSheet({ ...cargoBay, start: ['A', 'ZZ'] }, { paper: 'a4' })
    expect(pages).toHaveLength(1)
    expect(warnings).toEqual([expect.stringMatching(/^The level has 1 error.*ZZ/)])
  })
})
