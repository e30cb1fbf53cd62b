// The top of each page.
import { LIMITS } from '../../base/limits'
import type { Shape, Span } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text-width'
import { bold, paragraph, type Content, type Topic } from '../content'
import { rule, shortened, SMALL, stacked, textRows, type Row } from './lines'

const TITLE_SIZES = [2.3, 1.9, 1.5]
const MOST_TITLE_LINES = 2
const MOST_BRIEFING_LINES = 4

/** A title or briefing so long that it would crowd the map is handed back, to go with the text. */
export function masthead(
  { title, briefing, revision }: Pick<Content, 'title' | 'briefing' | 'revision'>,
  width: number,
  em: number,
): { row: Row; leftOver: Topic[] } {
  const leftOver: Topic[] = []
  const handBack = (heading: string, text: Span[][]) =>
    leftOver.push({ heading, entries: text.map((it) => [paragraph(it)]) })

  const room = width - folioRoom({ page: LIMITS.pages, pages: LIMITS.pages, revision }, em)
  const opening = title.slice(0, 1000)
  const size = em * (TITLE_SIZES.find((it) => textWidth(opening, em * it, true) <= room) ?? 1.5)
  // Even with no title there is a line, for the page's number.
  let rows = atMost(MOST_TITLE_LINES, textRows([bold(title)], room, size))
  if (!rows) {
    rows = [...textRows([bold(shortened(title, room, size, true))], room, size)]
    handBack('Title', [[{ text: title }]])
  }
  if (briefing.length > 0) {
    const lines = atMost(
      MOST_BRIEFING_LINES,
      briefing.flatMap((it) => [...textRows(it, width, em * 1.08)]),
    )
    if (lines) rows.push(...lines)
    else handBack('Briefing', briefing)
  }
  rows.push({ height: em * 0.7, shapes: [rule(width, em * 0.6, em * 0.16)] })
  return { row: stacked(rows), leftOver }
}

export function atMost(most: number, rows: Iterable<Row>): Row[] | undefined {
  const taken: Row[] = []
  for (const row of rows) if (taken.push(row) > most) return undefined
  return taken
}

export const runningHeadHeight = (em: number): number => em * 2.8

interface Folio {
  page: number
  pages: number
  revision?: string
}

function folioText({ page, pages, revision }: Folio): string {
  const parts = [revision && `Revision ${revision}`, pages > 1 && `Page ${page} of ${pages}`]
  return parts.filter(Boolean).join(' · ')
}

const folioRoom = (folio: Folio, em: number) => textWidth(folioText(folio), em * SMALL) + em

/** The page's number and revision mark, in its top right corner. */
export function drawFolio(folio: Folio, width: number, em: number): Shape[] {
  const [text, size] = [folioText(folio), em * SMALL]
  return text ? [{ kind: 'text', text, x: width, y: em, size, align: 'right', fill: 'ink' }] : []
}

/** Says which level a loose page belongs to, and which part of it this is. */
export function runningHead(
  { title, part }: { title: string; part?: string },
  folio: Folio,
  width: number,
  em: number,
): Shape[] {
  const ending = part ? `${title && ' · '}${part}` : ''
  const room = width - folioRoom(folio, em) - textWidth(ending, em, true)
  const text = shortened(title, room, em, true) + ending
  return [
    { kind: 'text', text, x: 0, y: em, size: em, bold: true, fill: 'ink' },
    rule(width, em * 1.6, em * 0.16),
  ]
}
