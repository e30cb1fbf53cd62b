import type { Level } from '@shared/games/spaceship47/model/schema'
import { legendOf } from '@shared/games/spaceship47/print/legend'
import { LAYOUTS, type Layout } from '@shared/print/options'
import { describe, expect, it } from 'vitest'
import { levelOf, SHOT } from '../../support/level'
import { layOutSheet } from '../../support/rulesets'
import { cargoBay, wordsOn } from './support'

const wordsOf = (level: Level) => wordsOn(...layOutSheet(level, { paper: 'a4' }).pages)
const meaningsOf = (level: Level) => legendOf(level).map(({ meaning }) => meaning)

describe('what the sheet says', () => {
  it.each([
    'Cargo Bay 1–4 Heroes Draydun snipers have dug in',
    'Defeat every enemy',
    'Set-up 1. Choose 1 to 4 Heroes, and put them in A. 2. Place the enemies as shown, except any',
    'Get every Hero to Q',
    'The game is lost at 16. 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16',
    'Draydun Sniper 4 Fortitude 1 Reflex 3 Will 2 Long rifle.',
    'Hold, and attack the weakest Hero.',
    '2 Sniper 2 in R 3 Sniper 3 in J, 2+ Heroes',
    'Enemies in turn order Draydun Sniper',
    'Ines Human Deadeye 5 Phys',
    'Carries Pulse Rifle and Fireball.',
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
    'Plus 2 for each Hero.',
    'Agile.',
    '1. When its health is 3 or less, flee',
    '2. Otherwise hold',
    'Bo Boss in C',
    'Do Reserve for B',
    'Hack. In A, roll Intelligence against 2.',
    'Rescue (secret). When it is round 2 or later: Doc arrives.',
    'The dice have 6 sides.',
    'B. Slippery.',
    'Keep reserves off the map until an event calls them.',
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

describe('secrets on a page of their own', () => {
  const level = levelOf({
    allies: { Stowaway: { section: 'B', reserve: true } },
    enemies: {
      Guard: { section: 'C' },
      Lurker: { section: 'C', reserve: true, attacks: [SHOT] },
    },
    trackers: { Dread: {} },
    events: [
      {
        name: 'Ambush',
        secret: true,
        when: { round: 3 },
        then: [{ spawn: 'Lurker' }, { spawn: 'Stowaway' }, { tracker: 'Dread', add: 1 }],
      },
      { name: 'Greeting', then: [{ say: 'Hello' }] },
    ],
  })
  const apart = (it: Level, layout: Layout = 'sheet') =>
    layOutSheet(it, { layout, secretsApart: true }).pages

  it.each(LAYOUTS)('are given away by no other page of the %s layout', (layout) => {
    const pages = apart(level, layout)
    const [open, hidden] = [wordsOn(...pages.slice(0, -1)), wordsOn(pages.at(-1)!)]
    for (const word of ['Ambush', 'round 3', 'Lu', 'Stowaway', 'Shot', 'Dread', 'Reserve']) {
      expect(open).not.toContain(word)
      expect(hidden).toContain(word)
    }
    expect(open).toContain('Greeting')
    expect(open).toContain('Give the page of secrets to one player')
    expect(hidden).toContain('Lurker takes its turn after Guard.')
  })

  it('do not include a reserve that the objective names', () => {
    const [first] = apart({ ...level, objectives: [{ kind: 'defeat', enemies: ['Lurker'] }] })
    expect(wordsOn(first)).toContain('Lurker reserve for C')
  })

  it('bring a warning if cut-outs would show them', () => {
    const warningsWith = (tokens: boolean) =>
      layOutSheet(level, { secretsApart: true, tokens }).warnings.join()
    expect(warningsWith(true)).toContain('The cut-outs include secret reserves')
    expect(warningsWith(false)).not.toContain('cut-outs')
  })

  it('cost no page when there are none', () => {
    expect(apart(cargoBay)).toHaveLength(1)
  })
})
