// What is shown or printed is what the engine rolls and counts.
import { percent } from '@shared/base/text'
import { playBatch } from '@shared/games/smuggler/analysis/analyst'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { rowChances } from '@shared/games/smuggler/model/tables'
import { appendicesOf } from '@shared/games/smuggler/print/appendices'
import { describe, expect, test } from 'vitest'
import { galaxy, Voyage } from './voyage'

describe('the chances of a table’s rows', () => {
  const { rows } = newLevel().tables.cargo
  const shown = (rows, modifier = 0) => rowChances(rows, 2, modifier).map(percent)

  test('do not take in a gap beside them', () => {
    expect(shown(rows.toSpliced(1, 1))).toEqual(['42%', '19%', '8%', '0%'])
    expect(shown(rows.slice(1), -4)).toEqual(['8%', '0%', '0%', '0%'])
  })

  test('do take in the totals beyond either end, as the engine does', () => {
    const closed = [
      { from: 2, to: 6 },
      { from: 7, to: 12 },
    ]
    expect([shown(closed, 5), shown(closed, -6)]).toEqual([
      ['0%', '100%'],
      ['100%', '0%'],
    ])
  })
})

describe('the printed tables', () => {
  function printed(level, title: string) {
    const topics = appendicesOf([level]).flatMap(({ topics }) => topics)
    const [[roll, ...rows]] = topics.find(({ heading }) => heading === title).entries
    return [
      roll.spans[0].text,
      rows.map((it) => `${it.marker.text} ${it.spans[0].text}`).join(', '),
    ]
  }

  test('give every system but black holes the same chance of being a job’s destination', () => {
    expect(printed(galaxy(), 'A job’s destination')).toEqual([
      'Roll 2 dice in turn, and read them as digits. Roll again for the system that you are in, or one that you cannot reach.',
      '11–14 P, 15–22 M, 23–26 S, 31–34 C, 35–42 W, 43–46 Q, 51–54 B, 55–62 F, 63–66 K',
    ])
  })

  test('say what a blockade does, where there is one', () => {
    const rollOf = (level) => printed(level, 'Space Entanglements')[0]
    expect(rollOf(galaxy({ blockade: 'P' }))).toContain('at a blockade')
    expect(rollOf(galaxy())).not.toContain('blockade')
  })

  test('give every component the same chance of being hit', () => {
    const components = newLevel().components.slice(0, 4)
    const [roll, rows] = printed(galaxy({ components }), 'Where damage falls')
    expect(roll).toContain('Roll one die. Roll again for a higher number')
    expect(rows).toBe(components.map(({ name }, at) => `${at + 1} ${name}`).join(', '))
  })
})

describe('where to finish', () => {
  test('is not met before the captain has chosen where to start', () => {
    const trip = new Voyage(galaxy({ goal: { endAt: 'P' } })).do('done')
    expect(trip.now.goal[0].met).toBe(false)
    expect(trip.do('start', { system: 'P' }).now.goal[0].met).toBe(true)
  })

  test('is counted as missed even when something else was missed too', () => {
    const { map } = galaxy()
    map.sections.push({ id: 'Z', x: 0, y: 200 })
    const goal = { credits: 1_000_000, endAt: 'Z' }
    const level = galaxy({ map, goal, days: 2, start: { systems: ['P'] } })
    const { unmet, lostToTime } = playBatch(
      { level, bot: 'standard', seed: 1 },
      { first: 0, count: 5 },
    )
    expect(lostToTime).toBeGreaterThan(0)
    expect(unmet).toEqual([lostToTime, lostToTime])
  })
})
