import { PRINTING } from '@shared/games/spaceship47/print/printing'
import type { Topic } from '@shared/print/content'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { describe, expect, it } from 'vitest'
import { levelOf, type Sketch } from '../../support/level'

const contentOf = (sketch: Sketch, secretsApart = false) =>
  PRINTING.content(levelOf(sketch), { ...DEFAULT_OPTIONS, secretsApart })
const blocksOf = (topics: Topic[], heading: RegExp) =>
  topics.filter((it) => heading.test(it.heading)).flatMap(({ entries }) => entries.flat())
const textOf = (topics: Topic[], heading = /./) =>
  blocksOf(topics, heading)
    .flatMap((it) => (it.kind === 'paragraph' ? it.spans.map(({ text }) => text) : []))
    .join(' ')
const trackOf = (topics: Topic[]) =>
  blocksOf(topics, /racker/).find((it) => it.kind !== 'paragraph')

const at = (atLeast: number) => ({ tracker: { name: 'Alarm', atLeast } })
const waits = (value: number, more = {}) => ({ when: at(value), then: [{ spawn: 'Foe' }], ...more })
const adds = (add: number, more = {}) => ({
  when: { round: 2 },
  then: [{ tracker: 'Alarm', add }],
  ...more,
})

it('puts what an event says in a box, under its sentence or the designer’s own', () => {
  const events = [
    { when: { round: 2 }, then: [{ say: 'Run, **now**.' }, { heal: 1, sections: ['A'] }] },
    { then: [{ say: 'Hush.' }] },
    { then: [{ say: 'Boo.' }], wording: { text: 'Shout at once.' } },
  ]
  const { topics } = contentOf({ events })
  expect(textOf(topics, /Events/)).toBe(
    'Event 1. When it is round 2 or later: Heroes in A regain 1 health. Event 2. At the start, read this aloud. Event 3. Shout at once.',
  )
  expect(blocksOf(topics, /Events/).filter((it) => it.kind === 'readAloud')).toMatchObject([
    { paragraphs: [[{ text: 'Run, ' }, { text: 'now', bold: true }, { text: '.' }]] },
    { paragraphs: [[{ text: 'Hush.' }]] },
    { paragraphs: [[{ text: 'Boo.' }]] },
  ])
})

describe('a tracker', () => {
  it.each([
    ['a limit', { limit: 9, perRound: 1 }, [waits(4)], 9],
    ['a flag', {}, [adds(1), waits(1)], 1],
    ['a clock', { perRound: 1 }, [waits(3), waits(20)], 20],
    ['one that falls back', { perRound: 1 }, [waits(5), adds(-2)], 7],
    ['one that falls again and again', { perRound: 1 }, [waits(5), adds(-2, { repeat: true })], 21],
    ['a value out of reach', {}, [adds(1), adds(2), waits(50)], 3],
    ['a score', { perRound: 1 }, [], 16],
  ])('has the boxes for %s', (_, Alarm, events, boxes) => {
    expect(trackOf(contentOf({ trackers: { Alarm }, events }).topics)).toMatchObject({ boxes })
  })

  it('has a line to write on, in place of a million boxes', () => {
    const { topics } = contentOf({ trackers: { Alarm: { perRound: 999 } }, events: [waits(1e6)] })
    expect(trackOf(topics)!.kind).toBe('blank')
  })

  const watched = {
    trackers: { Alarm: { perRound: 1 } },
    enemies: { Foe: { section: 'C', tactics: [{ when: { any: [at(2)] }, move: 'flee' }] } },
    tasks: { Hack: { when: { not: at(4) } } },
    events: [waits(4, { name: 'Lights' }), waits(11, { name: 'Ambush', secret: true })],
  }

  it('marks what events, tasks and tactics wait for', () => {
    expect(trackOf(contentOf(watched).topics)).toMatchObject({
      boxes: 11,
      marks: [
        { value: 2, text: 'Foe type’s tactics' },
        { value: 4, text: 'Lights and Hack' },
        { value: 11, text: 'Ambush' },
      ],
    })
  })

  it('gives a secret away neither by its marks nor by its length', () => {
    expect(trackOf(contentOf(watched, true).topics)).toMatchObject({
      boxes: 16,
      marks: [{ value: 2 }, { value: 4 }],
    })
  })

  it.each([false, true])(
    'is only among the secrets if it is hidden (secrets apart: %s)',
    (apart) => {
      const noise = {
        name: 'Noise',
        then: [
          { tracker: 'Alarm', add: 2 },
          { heal: 1, sections: ['A'] },
        ],
      }
      const { topics, secrets } = contentOf(
        {
          trackers: { Alarm: { limit: 6, hidden: true } },
          enemies: { Foe: { section: 'C', reserve: true } },
          events: [adds(1), noise, waits(3)],
        },
        apart,
      )
      expect(JSON.stringify(topics)).not.toMatch(/Alarm|Foe/)
      expect(textOf(topics, /Events/)).toBe('Noise. At the start: Heroes in A regain 1 health.')
      expect(trackOf(secrets)).toMatchObject({ boxes: 6, marks: [{ value: 3, text: 'Secret 2' }] })
      expect(textOf(secrets)).toMatch(
        /Secret 1.*rises by 1.*Secret 2.*Foe arrives.*With “Noise”, Alarm rises by 2/,
      )
    },
  )
})
