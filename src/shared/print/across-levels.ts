// What a campaign's levels share is printed once.
import { groupBy } from '../base/lists'
import { listed, quoted } from '../base/text'
import type { AnyLevel } from '../level/ruleset'
import { plain, term, withEntries, type Content, type Entry, type Topic } from './content'
import type { CardFace } from './cut-outs/cards'
import type { Reference } from './reference'

type Titled = Pick<AnyLevel, 'title'>

const MOST_TITLE_CHARACTERS = 160

/** One reference for each set of house rules among the levels. */
export function referencesFor<Level extends Titled>(
  levels: readonly Level[],
  credit: string,
  topicsOf: (level: Level) => Topic[],
  title = 'Rules reference',
): Reference[] {
  const topics = levels.map((level) => topicsOf(level))
  const sets = groupBy(topics.keys(), (index) => JSON.stringify(topics[index]))
  return [...sets.values()].map((usedIn) => {
    const which = sets.size === 1 ? 'every level in this book' : levelsText(usedIn, levels)
    const introduction = levels.length > 1 ? `For ${which}. ${credit}` : credit
    return { title, introduction, topics: topics[usedIn[0]] }
  })
}

/** By title, or by number where titles would be too long or would not tell them from the rest. */
export function levelsText(chosen: readonly number[], levels: readonly Titled[]): string {
  const titles = chosen.map((index) => levels[index].title.trim())
  const text = listed(titles.map(quoted))
  const namesakes = levels.filter(({ title }) => titles.includes(title.trim()))
  const isClear = titles.every(Boolean) && namesakes.length === chosen.length
  if (isClear && text.length <= MOST_TITLE_CHARACTERS) return text.replace(/\s+/g, ' ')

  const runs: number[][] = []
  for (const index of chosen) {
    if (runs.at(-1)?.at(-1) === index) runs.at(-1)!.push(index + 1)
    else runs.push([index + 1])
  }
  const spans = runs.flatMap((run) =>
    run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String),
  )
  return `${chosen.length > 1 ? 'levels' : 'level'} ${listed(spans)} of this book`
}

/** As many of each card as the neediest level takes. One that differs between levels names its own. */
export function facesAcross<Level extends Titled>(
  levels: readonly Level[],
  facesOf: (level: Level) => CardFace[],
): CardFace[] {
  const all = levels.flatMap((level, index) => facesOf(level).map((face) => ({ face, index })))
  const namesakes = groupBy(all, ({ face }) => JSON.stringify([face.title, face.subtitle]))
  return [...namesakes.values()].flatMap((alike) => {
    const versions = groupBy(alike, ({ face }) => JSON.stringify(face))
    return [...versions.values()].flatMap((same) => {
      const [{ face }] = same
      const byLevel = groupBy(same, ({ index }) => index)
      const note =
        versions.size > 1 && levels.length > 1
          ? [plain(`For ${levelsText([...byLevel.keys()], levels)}.`)]
          : []
      const count = Math.max(...[...byLevel.values()].map(({ length }) => length))
      return Array<CardFace>(count).fill({ ...face, entries: [...note, ...face.entries] })
    })
  })
}

function nameOf([block]: Entry): string {
  return block.kind === 'card' ? block.name : block.kind === 'paragraph' ? block.spans[0].text : ''
}

/** What an entry says. A status's sign may gain a letter in one level, which changes no rule. */
const rulesOf = (entry: Entry) =>
  JSON.stringify(entry.map((it) => (it.kind === 'paragraph' ? { ...it, marker: undefined } : it)))

/** The topics that a book prints once. Of each entry, they have the version that most levels use. */
export function castOf(levels: readonly Content[]): Topic[] {
  const topics = levels.flatMap(({ topics }) => withEntries(topics).filter(({ isCast }) => isCast))
  return [...groupBy(topics, ({ heading }) => heading).values()].map((alike) => {
    const byName = groupBy(
      alike.flatMap(({ entries }) => entries),
      nameOf,
    )
    const entries = [...byName.values()].map((versions) => {
      const same = [...groupBy(versions, rulesOf).values()]
      return same.reduce((most, it) => (it.length > most.length ? it : most))[0]
    })
    return { ...alike[0], entries }
  })
}

/** A level with only those of its cast that differ from the book's, which starts on `page`. */
export function withoutCast(level: Content, cast: readonly Topic[], page: number): Content {
  const printed = new Set(cast.flatMap(({ entries }) => entries.map(rulesOf)))
  const isPrinted = (entry: Entry) => printed.has(rulesOf(entry))
  // The players must know whom they may choose. What those carry is on their cards.
  const choices = level.topics.flatMap(({ heading, entries, isCast }) => {
    const cards = entries.filter((it) => isCast && it[0].kind === 'card')
    const [same, own] = [cards.filter(isPrinted), cards.filter((it) => !isPrinted(it))]
    if (same.length === 0) return []
    const changed = own.length > 0 ? `, and ${listed(own.map(nameOf))} (changed here)` : ''
    return [term(`${heading}:`, `${listed(same.map(nameOf))} (page ${page})${changed}.`)]
  })
  const topics = level.topics.map((topic) => {
    if (topic.isSetUp) return { ...topic, entries: [...topic.entries, ...choices] }
    if (!topic.isCast) return topic
    const own = topic.entries.filter((it) => !isPrinted(it))
    const note = plain(`Not as on page ${page}, for this level only:`)
    return { ...topic, entries: own.length > 0 ? [note, ...own] : [] }
  })
  return { ...level, topics }
}
