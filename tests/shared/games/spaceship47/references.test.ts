import { valueAt } from '@shared/format/path'
import { prune } from '@shared/format/references'
import { CATALOGUE, references } from '@shared/games/spaceship47/model/references'
import { levelSchema } from '@shared/games/spaceship47/model/schema'
import fc from 'fast-check'
import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { arbitraryLevel } from '../../../support/generated/arbitrary-level'
import { NAMED_LISTS } from '../../../support/editing'
import { levelOf, SHOT } from '../../../support/level'

const RUNS = { seed: 47, numRuns: 100 }

const pruned = (level, list: string, index: number) =>
  prune(
    CATALOGUE,
    level,
    produce(level, (draft) => void valueAt(draft, list.split('.')).splice(index, 1)),
  )

const withoutC = (sketch) => pruned(levelOf(sketch), 'map.sections', 2)
const withoutHack = (when) =>
  pruned(levelOf({ tasks: { Hack: {} }, events: [{ when, then: [{ say: 'Hi' }] }] }), 'tasks', 0)

function textsIn(value, path = []) {
  if (typeof value === 'string') return [{ text: value, path }]
  if (typeof value !== 'object') return []
  return Object.entries(value).flatMap(([key, item]) => textsIn(item, [...path, key]))
}

test('every use of a letter or a name is listed, at its own place', () => {
  const prose = ['title', 'briefing', 'note', 'label', 'text', 'say', 'lose', 'win']
  const isUse = ({ path }) =>
    !prose.includes(path.at(-1)) &&
    (['wounded', 'tracker', 'status', 'terrain'].includes(path.at(-2)) ||
      !['id', 'name'].includes(path.at(-1)))
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const names = new Set([
        ...level.map.sections.map(({ id }) => id),
        ...NAMED_LISTS.flatMap((list) => (level[list] ?? []).map(({ name }) => name)),
        ...level.enemyTypes.flatMap(({ attacks = [] }) => attacks.map(({ name }) => name)),
      ])
      const uses = textsIn(level).filter((it) => names.has(it.text) && isUse(it))
      const listed = references(level).filter(({ kind }) => kind !== 'link')
      expect(listed.map(({ path, name }) => `${path.join('.')} ${name}`).sort()).toEqual(
        uses.map(({ path, text }) => `${path.join('.')} ${text}`).sort(),
      )
    }),
    RUNS,
  )
})

test('whatever is deleted, nothing is left dangling and the level can still be saved', () => {
  fc.assert(
    fc.property(arbitraryLevel, fc.nat(), (before, pick) => {
      for (const list of ['map.sections', 'map.links', ...NAMED_LISTS, 'enemyTypes.0.attacks']) {
        const count = valueAt(before, list.split('.'))?.length
        if (!count) continue
        const { level } = pruned(before, list, pick % count)
        const resolves = CATALOGUE.resolver(level)
        expect(references(level).filter((it) => !resolves(it))).toEqual([])
        expect(levelSchema.safeParse(level).error).toBeUndefined()
      }
    }),
    RUNS,
  )
})

describe('deleting a section', () => {
  test('takes it out of lists, and says what went', () => {
    const { level, went } = withoutC({
      sections: { A: { targets: ['B', 'C'], beams: [['B', 'C'], ['C']] }, B: { targets: ['C'] } },
    })
    expect(level.map.sections[0]).toMatchObject({ targets: ['B'], beams: [['B']] })
    expect(level.map.sections[1]).not.toHaveProperty('targets')
    expect(went.toSorted()).toEqual([
      'C from the beam box of A',
      'C from the target list of A',
      'an entry in the beam box of A',
      'the link B–C',
      'the target list of B',
    ])
  })

  test('takes those who stood there, and then what named them', () => {
    const { level } = withoutC({
      enemies: { Boss: { section: 'C' } },
      tasks: { Hack: { section: 'C' } },
      objectives: [
        { kind: 'defeat', enemies: ['Boss'] },
        { kind: 'task', task: 'Hack' },
        { kind: 'defeat' },
      ],
      events: [
        { then: [{ remove: 'Boss' }, { say: 'Hi' }] },
        { then: [{ link: ['B', 'C'], state: 'open' }] },
      ],
    })
    expect([level.enemies, level.tasks]).toEqual([[], []])
    expect(level.objectives).toEqual([{ kind: 'defeat' }])
    expect(level.events).toEqual([{ then: [{ say: 'Hi' }] }])
  })

  test('leaves a tactic without the route that led there', () => {
    const tactics = [{ move: { goTo: 'C' }, target: 'none' }, { move: { patrol: ['C', 'A'] } }]
    const { level } = withoutC({ enemies: { Foe: { section: 'B', tactics } } })
    expect(level.enemyTypes[0].tactics).toEqual([{ target: 'none' }, { move: { patrol: ['A'] } }])
  })

  test('leaves references that were already broken, for the designer to mend', () => {
    expect(withoutC({ start: ['Z', 'C', 'A'] }).level.start).toEqual(['Z', 'A'])
  })
})

describe('a condition on a deleted task', () => {
  const [hack, late] = [{ done: 'Hack' }, { round: 5 }]

  test.each([hack, { ...hack, ...late }, { all: [hack, late] }, { any: [hack] }])(
    'takes its event along, since %j could never hold',
    (when) => {
      expect(withoutHack(when)).toMatchObject({
        level: { events: [] },
        went: ['the event “Event 1”'],
      })
    },
  )

  test.each([{ any: [hack, late] }, { not: hack, ...late }])('drops out of %j', (when) => {
    const left = withoutHack(when).level.events[0].when
    expect(left).toEqual(when.any ? { any: [late] } : late)
  })
})

test('an attack’s name counts only within its own enemy type', () => {
  const foe = { section: 'C', attacks: [SHOT], tactics: [{ attack: 'Shot' }] }
  const { level } = pruned(levelOf({ enemies: { One: foe, Two: foe } }), 'enemyTypes.0.attacks', 0)
  expect(level.enemyTypes.map(({ tactics }) => tactics)).toEqual([[{}], [{ attack: 'Shot' }]])
})
