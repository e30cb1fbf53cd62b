// The entries for whatever has effects. A table and words to read aloud stand apart from the sentence.
import { capitalised } from '../../../base/text'
import { paragraphsOf } from '../../../drawing/text/markdown'
import {
  bold,
  boxes,
  paragraph,
  readAloud,
  type Block,
  type Entry,
  type Marker,
  type Paragraph,
} from '../../../print/content'
import {
  changesOf,
  dieFor,
  effectsText,
  effectText,
  type Effect,
  type Effects,
} from '../model/effect-kinds'
import type { Level, LevelEvent, Power, Task, Weapon } from '../model/schema'
import { effectsIn } from '../model/scripts'
import type { Self } from '../model/whom'
import {
  eventName,
  eventSentence,
  powerText,
  taskText,
  weaponText,
  wordingOf,
} from '../model/words'

export const TICK = { kind: 'tick' } as const
/** Past this it is quicker to write a number than to tick. */
const MOST_TICKS = 30
/** Where nothing limits the rounds. */
const USUAL_ROUNDS = 16

/** A designer repeats a row to make it likelier, so neighbours that are alike share a line. */
function tableRows({ roll }: Effects['roll'], self: Self): Paragraph[] {
  const { sides } = dieFor(roll.length)
  const each = Math.floor(sides / roll.length)
  const results = Array.from({ length: sides }, (_, face) => {
    const effects = roll.at(Math.floor(face / each))
    return effects ? capitalised(effectsText(effects, self)) : 'Roll again'
  })
  const starts = results.flatMap((result, face) => (result === results[face - 1] ? [] : face))
  const rows = starts.map((start, row) => {
    const [first, last] = [start + 1, starts[row + 1] ?? sides]
    return [last > first ? `${first}–${last}` : `${first}`, results[start]]
  })
  const peers = rows.map(([text]) => text)
  return rows.map(([text, result]) =>
    paragraph([result.endsWith('”') ? result : `${result}.`], {
      kind: 'tag',
      text,
      paint: 'ink',
      peers,
    }),
  )
}

interface Rule {
  name?: string
  text: string
  /** All those that the text tells of. */
  effects: (Effect[] | undefined)[]
  self: Self
  marker?: Marker
}

/** A rule's sentence, followed by the tables that it would otherwise spell out. */
export function ruleParagraphs({ name, text, effects, self, marker }: Rule): Paragraph[] {
  const rolls = effectsIn(effects.flatMap((it) => it ?? [])).flatMap(({ effect }) =>
    'roll' in effect ? effect : [],
  )
  const tables = rolls.flatMap((roll, at) => {
    const spelt = effectText(roll, self)
    text = text.replace(
      spelt.slice(spelt.indexOf(' [')),
      rolls.length > 1 ? ` on table ${at + 1}` : '',
    )
    return [
      ...(rolls.length > 1 ? [paragraph([bold(`Table ${at + 1}`)])] : []),
      ...tableRows(roll, self),
    ]
  })
  return [paragraph(name === undefined ? [text] : [bold(`${name}.`), text], marker), ...tables]
}

export const weaponEntry = (weapon: Weapon, { houseRules }: Level): Paragraph[] =>
  ruleParagraphs({
    name: weapon.name,
    text: `${weaponText(weapon, houseRules?.criticalDie)}.`,
    effects: [weapon.onHit, weapon.onUse],
    self: 'the Hero',
  })

export const powerEntry = (power: Power): Paragraph[] =>
  ruleParagraphs({
    name: power.name,
    text: powerText(power),
    effects: [power.then, power.roll && power.critical],
    self: 'the Hero',
  })

export const equipmentEntry = (it: Weapon | Power, level: Level): Paragraph[] =>
  'kind' in it ? weaponEntry(it, level) : powerEntry(it)

/** Some words, and that many boxes after them. */
export const ticked = (words: Parameters<typeof paragraph>[0], count: number): Paragraph =>
  count <= MOST_TICKS
    ? { ...paragraph(words), tally: boxes(count) }
    : paragraph([...words, '______'])

const isSaid = (effect: Effect) => 'say' in effect
const silent = (effects: Effect[] = []) => effects.filter((it) => !isSaid(it))

function aloud(effects: readonly Effect[]): Block[] {
  const said = changesOf(effects).flatMap((it) =>
    it.kind === 'story' && !it.chance ? paragraphsOf(it.text) : [],
  )
  return said.length > 0 ? [readAloud(said)] : []
}

export function taskEntry(task: Task): Entry {
  const [then, onFailure] = [silent(task.then), silent(task.onFailure)]
  const said = (outcome: string, effects: Effect[] = []) =>
    aloud(effects.filter(isSaid)).flatMap((it) => [paragraph([`On a ${outcome}, read:`]), it])
  return [
    ...ruleParagraphs({
      name: task.name,
      text: taskText({ ...task, then, onFailure }),
      effects: [then, onFailure],
      self: 'the Hero',
      marker: TICK,
    }),
    ...said('success', task.then),
    ...said('failure', task.onFailure),
  ]
}

/** Boxes for the rounds that an event waits, or for those in which it comes round. */
function roundsOf({ delay, repeat, every = 1 }: LevelEvent, { trackers }: Level): Block[] {
  if (delay && !repeat) return [ticked(['Rounds ended while it waits:'], delay)]
  if (!repeat || every === 1) return []
  const limits = trackers.flatMap(({ limit, perRound }) =>
    limit && perRound ? Math.ceil(limit / perRound) : [],
  )
  const last = limits.length > 0 ? Math.max(...limits) : Math.max(USUAL_ROUNDS, 2 * every)
  if (last > MOST_TICKS) return [ticked(['Rounds since it last came round:'], every)]
  const marks = Array.from({ length: last / every }, (_, at) => ({ value: (at + 1) * every }))
  return [{ kind: 'track', boxes: last, marks }]
}

/** One that fires only once has a box, to tick when it has. */
export function eventEntry(event: LevelEvent, index: number, level: Level): Entry {
  const wording = wordingOf(event)
  return [
    ...ruleParagraphs({
      name: `${eventName(event, index)}${event.secret ? ' (secret)' : ''}`,
      text: wording ?? eventSentence(event),
      effects: [event.then],
      self: 'it',
      marker: event.repeat ? undefined : TICK,
    }),
    ...roundsOf(event, level),
    // The usual sentence quotes what is said only sometimes.
    ...aloud(wording ? event.then : event.then.filter(isSaid)),
  ]
}
