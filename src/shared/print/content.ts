// What a ruleset has to say on paper. A layout decides where it goes.
import type { Paint } from '../drawing/palette'
import type { Figure, Span } from '../drawing/shapes'

/** What stands to the left of a paragraph. */
export type Marker =
  | { kind: 'tick' }
  | { kind: 'number'; number: number }
  /** It is wide enough for any text in `peers`, so that a list's lines start level. */
  | { kind: 'tag'; text: string; paint: Paint; dashed?: boolean; peers?: string[] }
  /** A mark from the map, at the map's own scale. */
  | { kind: 'sample'; sample: Figure }

export interface Paragraph {
  kind: 'paragraph'
  spans: Span[]
  marker?: Marker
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
  /** Says whose they are, and makes them small. */
  marker?: Marker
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

export type Block = Paragraph | Stats | Track | Blank | ReadAloud

/** Blocks that belong together, and so share a column if they can. */
export type Entry = Block[]

export interface Topic {
  heading: string
  entries: Entry[]
  /** Its entries are short, and set close together. */
  isList?: boolean
  /** Read before play, so it opens the page that faces a map. */
  isSetUp?: boolean
  /** A convenience, left out if it would cost a page. */
  ifRoom?: boolean
}

export interface LegendItem {
  /** At the map's own scale. */
  sample: Figure
  meaning: string
}

export interface Content {
  title: string
  /** Its paragraphs. */
  briefing: Span[][]
  /** Whom the pictures on its pages are by, in one line. */
  credits?: string
  map: Figure[]
  legend: LegendItem[]
  /** The most needed first. One with no entries is left out. */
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

export const readAloud = (paragraphs: Span[][]): ReadAloud => ({ kind: 'readAloud', paragraphs })

export const plain = (text: string): Entry => [paragraph([text])]
export const term = (name: string, text: string): Entry => [paragraph([bold(name), text])]
export const steps = (...texts: [string, string][]): Entry[] =>
  texts.map(([name, text], index) => [
    paragraph([bold(name), text], { kind: 'number', number: index + 1 }),
  ])
