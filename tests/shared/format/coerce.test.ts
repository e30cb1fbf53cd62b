import { coerce } from '@shared/format/coerce'
import { append } from '@shared/format/edits'
import { abilitiesOf } from '@shared/games/spaceship47/model/defaults'
import { wellSpelt } from '@shared/games/spaceship47/model/references'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { dangling, reopened } from '../../support/editing'
import { frozen, KINDS } from '../../support/files'
import { bytesOf, levelOf } from '../../support/level'
import { speltFor, writeLevel } from '../../support/rulesets'

const read = (content, kind = 'level') => KINDS[kind].read(bytesOf(content))

const FREE_TEXT =
  /^(\$schema|title|briefing|note|label|text|say|lose|image|species|profession|field)$/

/** Mistypes every number, keyword, id and reference. */
function sloppy(value, retype, path = '') {
  const key = path.split('.').at(-1)
  if (key === 'x-designer' || key === 'levels' || FREE_TEXT.test(key)) return value
  if (/(?<!wounded|tracker|creatures|actions\.trackers)\.name$/.test(path)) return value
  if (Array.isArray(value)) return value.map((item) => sloppy(item, retype, path))
  if (typeof value !== 'object') return retype(String(value))
  const entries = Object.entries(value)
  return Object.fromEntries(entries.map(([at, it]) => [at, sloppy(it, retype, `${path}.${at}`)]))
}

describe.each([
  ['in quotes', (text) => text],
  ['in capitals', (text) => text.toUpperCase()],
  ['in small letters', (text) => text.toLowerCase()],
  ['with stray spaces', (text) => ` ${text.replaceAll(' ', '  ')}\u00a0`],
])('typed %s', (_, retype) => {
  const mistyped = (kind) => read(sloppy(JSON.parse(frozen(kind)), retype), kind)

  test.each(['level', 'campaign'])('a %s is read as the clean one', (kind) => {
    expect(mistyped(kind)).toStrictEqual(read(frozen(kind), kind))
  })

  test('a game is read as the clean one', () => {
    const game = speltFor(read(frozen('level')), mistyped('game'))
    expect(game).toStrictEqual(read(frozen('game'), 'game'))
  })
})

describe('null', () => {
  test('leaves out an optional field, also in a union', () => {
    const clean = levelOf({ objectives: [{ kind: 'defeat' }], events: [{ then: [{ say: 'Hi' }] }] })
    const withNulls = {
      ...clean,
      briefing: null,
      tasks: null,
      map: { ...clean.map, background: null },
      objectives: [{ kind: 'defeat', enemies: null, rounds: null }],
      events: [{ when: null, then: [{ say: 'Hi', lose: null }] }],
    }
    expect(read(withNulls)).toStrictEqual(clean)
  })

  test.each([
    [{ title: null }, '`title` must be text in double quotes, not null.'],
    [{ start: [null] }, '`start` entry 1 must be text in double quotes, not null.'],
    [{ objectives: [{ kind: 'survive', rounds: null }] }, '`rounds` in `objectives` entry 1 is'],
  ])('is refused where a value is needed: %j', (fields, message) => {
    expect(() => read({ ...levelOf(), ...fields })).toThrow(message)
  })
})

test.each(['', ' ', '1,5', '0x10', '1e1', '3 dice', 'Infinity'])('%j is no number', (dieSides) => {
  expect(() => read({ ...levelOf(), houseRules: { dieSides } })).toThrow('must be a whole number')
})

test('a newer format is known in quotes, and in a game’s copy of its level', () => {
  expect(() => read({ format: '3' })).toThrow('A newer version')
  const game = { format: 1, ruleset: 'spaceship47', level: { format: 3 } }
  expect(() => read(game, 'game')).toThrow('line 5: A newer version')
})

test('a needed key that is mistyped is pointed out', () => {
  const text = JSON.stringify(levelOf(), null, 2)
  expect(() => read(text.replace('"physique": 2', '"phsyique": 2'))).toThrow(
    '(Ines) is missing. Unknown key `phsyique`: did you mean `physique`?',
  )
  expect(() => read(text.replace('"format"', '"Format"'))).toThrow('did you mean `format`?')
  expect(() => read(text.replace('"x": 0,', ''))).toThrow(/is missing\.$/)
})

describe('names that are alike', () => {
  const level = levelOf({
    map: 'A-a-B',
    trackers: { Alarm: {}, ALARM: {}, 'Noise ': {}, Café: {} },
    events: [{ then: ['ALARM', 'Alarm', 'alarm'].map((tracker) => ({ tracker, add: 1 })) }],
  })

  test('an exact match wins, and a doubtful one is not guessed', () => {
    expect(read(level)).toStrictEqual(level)
    expect(dangling(read(level))).toEqual(['alarm in the event “Event 1”'])
    const game = { actions: [{ do: 'move', hero: 'ines', to: ' a' }] }
    expect(speltFor(level, game).actions).toEqual([{ do: 'move', hero: 'Ines', to: ' a' }])
  })

  test('a reference takes the spelling of the name, never the other way round', () => {
    const then = ['ｎoise', 'cafe\u0301'].map((tracker) => ({ tracker, add: 1 }))
    const { events, trackers } = read({ ...level, events: [{ then }] })
    expect(events[0].then.map(({ tracker }) => tracker)).toEqual(['Noise ', 'Café'])
    expect(trackers).toEqual(level.trackers)
  })

  test('a level still reopens as it was once an edit has settled the doubt', () => {
    const edited = append({ ...level, trackers: [] }, ['trackers'], { name: 'aLARM' })
    expect(dangling(wellSpelt(edited))).toEqual([])
    expect(reopened(edited)).toStrictEqual(wellSpelt(edited))
    expect(writeLevel(reopened(edited))).toBe(writeLevel(edited))
  })
})

test('free text stays as typed, and a species or profession still gives its ability', () => {
  const hero = { species: ' CHIMPANZEE', profession: 'scout ' }
  const level = levelOf({ title: ' 3 ', briefing: 'TRUE', heroes: { ' ines': hero } })
  expect(read(level)).toStrictEqual(level)
  expect(abilitiesOf(read(level).heroes[0])).toEqual(['sure-footed', 'scouting'])
})

test('any schema is served', () => {
  const schema = z.object({
    deck: z.enum(['Upper', 'Lower']),
    at: z.tuple([z.number(), z.string()]),
    lit: z.boolean().optional(),
  })
  const typed = { deck: 'upper ', at: ['-1.5', '2'], lit: null }
  expect(coerce(schema, typed)).toStrictEqual({ deck: 'Upper', at: [-1.5, '2'] })
})
