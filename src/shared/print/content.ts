// What a ruleset has to say on paper. A layout decides where it goes.
import type { Paint } from '../drawing/palette'
import type { Figure, Span } from '../drawing/shapes'

/** What stands to the left of a paragraph. */
export type Marker =
  | { kind: 'tick' }
  | { kind: 'number'; number: number }
  /** It is wide enough for any text in `peers`, so that a list's lines start level. */
  | {
      kind: 'tag'
      text: string
      paint: Paint
      dashed?: boolean
      peers?: string[]
      portrait?: Figure
    }
  /** A mark from the map, at the map's own scale. */
  | { kind: 'sample'; sample: Figure }

export interface Paragraph {
  kind: 'paragraph'
  spans: Span[]
  marker?: Marker
  /** Small boxes to tick after the words, each with any label that it has. */
  tally?: string[]
}

export interface Stats {
  kind: 'stats'
  stats: { name: string; value: string }[]
}

/** Numbered boxes to tick. */
export interface Track {
  kind: 'track'
  boxes: number
  /** Draws attention to the last box. */
  endsInLoss?: boolean
  /** The values at which something happens. Their boxes stand out, and any `text` follows the boxes. */
  marks?: { value: number; text?: string }[]
}

/** A line to write on. */
export interface Blank {
  kind: 'blank'
  name: string
}

/** Words of the story, for a player to read to the others. */
export interface ReadAloud {
  kind: 'readAloud'
  paragraphs: Span[][]
}

/** An enemy type, a Hero or an ally. */
export interface CreatureCard {
  kind: 'card'
  name: string
  /** Follows the name. */
  subtitle?: string
  portrait?: Figure
  /** Of its outline. */
  paint: Paint
  health: string
  stats: { name: string; short: string; value: string }[]
  /** What it can do. */
  rules: Paragraph[]
  /** Who of its kind are in the level, with their health boxes. */
  figures: Paragraph[]
}

export type Block = Paragraph | Stats | Track | Blank | ReadAloud | CreatureCard

/** Blocks that belong together, and so share a column if they can. */
export type Entry = Block[]

export interface Topic {
  heading: string
  /** A few small words at the far end of the heading. */
  aside?: string
  entries: Entry[]
  /** Its entries are short, and set close together. */
  isList?: boolean
  /** Only for a table, where the players place the pieces and count for themselves. */
  isSetUp?: boolean
  /** A book prints its entries once for all levels. Each is known by its name. */
  isCast?: boolean
}

export interface LegendItem {
  /** At the map's own scale. */
  sample: Figure
  meaning: string
}

export interface Content {
  title: string
  number?: number
  /** A line or two, for the title band's far end. */
  byline: string[]
  /** Its paragraphs. */
  briefing: Span[][]
  /** Whom the pictures on its pages are by, in one line. */
  credits?: string
  /** How many may play, such as "1–4 Heroes". */
  party?: string
  map: Figure[]
  /** What lies under the map only for show, and may be cropped to keep the map large. */
  deck: Figure[]
  legend: LegendItem[]
  /** In the order in which they are printed. One with no entries is left out. */
  topics: Topic[]
  /** For a page of their own. */
  secrets: Topic[]
  /** Tells this version of the level from others. */
  revision?: string
  /** What the ruleset has found amiss. */
  warnings: string[]
}

export const bold = (text: string): Span => ({ text, bold: true })

export function paragraph(parts: (string | Span)[], marker?: Marker): Paragraph {
  const spans = parts.map((part) => (typeof part === 'string' ? { text: part } : part))
  return { kind: 'paragraph', spans, marker }
}

export const boxes = (count: number): string[] => Array<string>(count).fill('')

export const readAloud = (paragraphs: Span[][]): ReadAloud => ({ kind: 'readAloud', paragraphs })

export const plain = (text: string): Entry => [paragraph([text])]
export const term = (name: string, text: string): Entry => [paragraph([bold(name), text])]
export const steps = (...texts: [string, string][]): Entry[] =>
  texts.map(([name, text], index) => [
    paragraph([bold(name), text], { kind: 'number', number: index + 1 }),
  ])

export const withEntries = (topics: readonly Topic[]): Topic[] =>
  topics.filter(({ entries }) => entries.length > 0)

export const cardsIn = (topics: readonly Topic[]): CreatureCard[] =>
  topics.flatMap(({ entries }) => entries.flat()).filter((block) => block.kind === 'card')

export function portraitsIn(topics: readonly Topic[]): Figure[] {
  return topics
    .flatMap(({ entries }) => entries.flat())
    .flatMap((block) => {
      const bearer = block.kind === 'paragraph' ? block.marker : block
      return (bearer && 'portrait' in bearer && bearer.portrait) || []
    })
}
