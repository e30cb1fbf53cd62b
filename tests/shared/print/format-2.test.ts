import type { Level } from '@shared/games/spaceship47/model/schema'
import { PRINTING } from '@shared/games/spaceship47/print/printing'
import { signMarkers } from '@shared/games/spaceship47/print/signs'
import { castOf } from '@shared/print/across-levels'
import type { Content, Topic } from '@shared/print/content'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { levelOf, SHOT } from '../../support/level'
import { extraPages, layOutSheet, readLevel } from '../../support/rulesets'
import { expectReadable } from './readable'
import { wordsOn } from './support'

const FILE = new URL('../../fixtures/format-2/every-rule.s47.json', import.meta.url)
const everyRule = readLevel(readFileSync(FILE), 'every-rule.s47.json').level
const APART = { ...DEFAULT_OPTIONS, secretsApart: true }

/** Without the cost of laying them out. A box to tick is “☐”. */
function wordsIn(topics: Topic[]): string {
  const words = (block) => {
    if (block.kind === 'card')
      return [block.name, ...[...block.rules, ...block.figures].flatMap(words)]
    if (block.kind === 'readAloud') return block.paragraphs.flat().map(({ text }) => `«${text}»`)
    if (block.kind === 'track')
      return `${block.boxes} boxes ${block.marks?.map((it) => `${it.value}:${it.text ?? ''}`)}`
    const tally = block.tally?.length ? '☐'.repeat(block.tally.length) : []
    return [block.marker?.text ?? [], block.spans.map(({ text }) => text), tally].flat()
  }
  return topics.flatMap(({ entries }) => entries.flat().flatMap(words)).join(' ')
}
const pageOf = (level: Level) => wordsIn(PRINTING.content(level, APART).topics)
const secretsOf = (level: Level) => wordsIn(PRINTING.content(level, APART).secrets)
const rulesOf = (...levels: Level[]) =>
  PRINTING.references(levels, APART).map((it) => wordsIn(it.topics))

const FIRE = { name: 'Fire', damage: 1, spreads: true }
const STUNNED = { name: 'Stunned', lasts: 'turn', noAction: true }
const MEDKIT = { name: 'Medkit', uses: 2, then: [{ heal: 1, on: 'self' }] }

describe('the page', () => {
  const page = pageOf(everyRule)
  it.each([
    'Or win through the event “Rescue”. Optional bonus: Defeat every enemy',
    'Luck. At the start: roll a d12. 1–6 Nothing happens. 7–12 Put Mines in D.',
    'Rounds ended while it waits: ☐ ',
    '16 boxes 2:,4:,6:',
    'Fire. Starts in B.',
    'B–C. While it is closed, A cannot see C and C cannot see A.',
    'Focus ☐☐ Hurry ☐ Armour. Thermal hits on it do 1 less damage.',
    'Guard 1 in B (route B, D)',
    'Guard 2 spare',
    'Brute An enemy that becomes this keeps',
  ])('says “%s”', (words) => expect(page).toContain(words))

  it('is readable, with all its extras', () => {
    const level = { ...everyRule, map: { ...everyRule.map, look: 'deck' } }
    const { pages } = layOutSheet(level, { tokens: true, heroCards: true, rules: true })
    pages.forEach(expectReadable)
    expect(wordsOn(pages[0])).toMatch(/B–C hides C.*Bonus Waves.*Waves arrive here/)
  })

  it('sets what a task says apart, and has a table join like rows and say when to roll again', () => {
    const roll = [[], [], [], [], [{ say: 'Ouch.' }]]
    const level = levelOf({ tasks: { Hack: { then: [{ say: 'In!' }], onFailure: [{ roll }] } } })
    expect(pageOf(level)).toMatch(
      /Failure: roll a d12\. 1–8 Nothing happens\. 9–10 Read out “Ouch\.” 11–12 Roll again\. On a success, read: «In!»/,
    )
  })

  it('has loot, and what that brings, but nothing that no game can meet', () => {
    const level = levelOf({
      statuses: [STUNNED, { name: 'Unused' }],
      powers: [MEDKIT, { name: 'Taser', uses: 3, then: [{ status: 'Stunned', on: 'enemies' }] }],
      tasks: { Search: { then: [{ give: 'Taser', on: 'self' }] } },
    })
    expect(pageOf(level)).toMatch(/Taser\. .* Uses spent: ☐☐☐ Stunned\. It cannot act/)
    expect(pageOf(level)).not.toMatch(/Medkit|Unused/)
    const cards = wordsOn(...extraPages([level], { ...APART, heroCards: true }).pages)
    expect(cards.match(/Taser Loot: a power/g)).toHaveLength(1)
  })

  it('has boxes for all that any script adds to a tracker, and marks what an `if` waits for', () => {
    const raise = { tracker: 'Noise', add: 2 }
    const waits = { if: { tracker: { name: 'Noise', atLeast: 3 } }, then: [{ say: 'Hm?' }] }
    const tasks = { Kick: { then: [raise] }, Smash: { then: [raise, waits] } }
    expect(pageOf(levelOf({ trackers: { Noise: {} }, tasks }))).toContain(
      'Changed only by tasks. 3 boxes 3:the task “Smash”',
    )
  })
})

describe('secrets', () => {
  const then = [
    { wave: 'Ghost type', section: 'C' },
    { place: 'Fire', sections: ['B'] },
    { give: 'Medkit', on: 'heroes' },
    { win: 'Phew.' },
  ]
  const reserve = { section: 'C', reserve: true }
  const level = levelOf({
    statuses: [STUNNED],
    terrain: [FIRE],
    powers: [MEDKIT],
    enemies: {
      Ghost: {
        ...reserve,
        attacks: [{ ...SHOT, onHit: [{ status: 'Stunned', on: 'target' }] }],
        tactics: [{ then: [{ spawn: 'Imp' }] }],
      },
      Imp: reserve,
    },
    events: [{ secret: true, then }],
  })

  it.each(['Ghost', 'Imp', 'Fire', 'Medkit', 'Stunned', 'Spreading', 'Waves'])(
    'keep %s, which only a secret event brings, to their own page',
    (word) => {
      const { topics, map, legend } = PRINTING.content(level, APART)
      expect(JSON.stringify([topics, map, legend, rulesOf(level)])).not.toContain(word)
      expect(secretsOf(level)).toContain(word)
    },
  )

  it('warn of the cut-outs that give them away', () => {
    const warningOf = (chosen) => extraPages([level], { ...APART, ...chosen }).warnings.join()
    expect(warningOf({ tokens: true, heroCards: true })).toContain(
      'secret reserves, loot and markers',
    )
    expect(warningOf({ layout: 'cards' })).toContain('secret reserves and loot.')
  })

  it('include what a task or a weapon does to a hidden tracker', () => {
    const raise = [{ tracker: 'Doom', add: 1 }]
    const level = levelOf({
      trackers: { Doom: { hidden: true } },
      weapons: { Rifle: { onUse: raise } },
      tasks: { Hack: { onFailure: raise } },
    })
    expect(pageOf(level)).not.toContain('Doom')
    expect(wordsOn(...extraPages([level], { ...APART, heroCards: true }).pages)).not.toContain(
      'Doom',
    )
    expect(secretsOf(level)).toContain(
      'With the weapon Rifle, after each use, Doom rises by 1. With the task “Hack”, on a failure, Doom',
    )
  })
})

it('has markers for what comes and goes, and none for armour that stays', () => {
  const { terrain, statuses } = signMarkers(
    levelOf({
      statuses: [{ name: 'Vest', resist: 1 }, STUNNED],
      terrain: [
        { ...FIRE, sections: ['A'], clear: { attribute: 'vision', difficulty: 1 } },
        { name: 'Crates', cover: true, sections: ['B'] },
      ],
      heroes: { Ines: { statuses: ['Vest'] } },
      events: [{ then: [{ status: 'Stunned', count: 2, on: 'heroes' }] }],
    }),
  )
  const printed = [...terrain, ...statuses].filter(([, count]) => count > 0)
  expect(printed.map(([{ name }, count]) => `${count} ${name}`)).toEqual([
    '2 Fire',
    '1 No Fire',
    '2 Stunned',
  ])
})

describe('across levels', () => {
  const [plain, burning] = [levelOf(), levelOf({ terrain: [{ ...FIRE, sections: ['B'] }] })]

  it('the rules reference has only the further rules that are used, once for a book', () => {
    expect(rulesOf(plain)[0]).not.toMatch(/terrain|status/i)
    expect(rulesOf(burning)[0]).toContain('End. Terrain hurts and spreads. Trackers rise')
    expect(rulesOf(burning)[0]).not.toMatch(/status|Traps/i)
    expect(rulesOf(plain, burning)).toEqual(rulesOf(burning))
  })

  it('powers and statuses are among what a book prints once', () => {
    const content = PRINTING.content(everyRule, APART) as Content
    expect(castOf([content, content]).map((it) => `${it.entries.length} ${it.heading}`)).toEqual([
      '1 Heroes',
      '1 Weapons',
      '2 Powers',
      '4 Statuses',
    ])
  })
})
