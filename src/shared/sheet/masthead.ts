// The top of each page.
import type { Shape } from '../drawing/shapes'
import { textWidth } from '../drawing/text-width'
import { bold, paragraph, type Content, type Topic } from './content'
import { rule, shortened, SMALL, stacked, textRows, type Row } from './lines'

const TITLE_SIZES = [2.3, 1.9, 1.5]
const MOST_TITLE_LINES = 2
const MOST_BRIEFING_LINES = 4

/** A title or briefing so long that it would crowd the map is handed back, to go with the text. */
export function masthead(
  { title, briefing }: Pick<Content, 'title' | 'briefing'>,
  width: number,
  em: number,
): { row: Row; leftOver: Topic[] } {
  const leftOver: Topic[] = []
  const handBack = (heading: string, text: string) =>
    leftOver.push({ heading, entries: [[paragraph([text])]] })

  const opening = title.slice(0, 1000)
  const size = em * (TITLE_SIZES.find((it) => textWidth(opening, em * it, true) <= width) ?? 1.5)
  let rows = title ? atMost(MOST_TITLE_LINES, textRows([bold(title)], width, size)) : []
  if (!rows) {
    rows = [...textRows([bold(shortened(title, width, size, true))], width, size)]
    handBack('Title', title)
  }
  if (briefing) {
    const lines = atMost(MOST_BRIEFING_LINES, textRows([{ text: briefing }], width, em * 1.08))
    if (lines) rows.push(...lines)
    else handBack('Briefing', briefing)
  }
  if (rows.length > 0) rows.push({ height: em * 0.7, shapes: [rule(width, em * 0.6, em * 0.16)] })
  return { row: stacked(rows), leftOver }
}

function atMost(most: number, rows: Iterable<Row>): Row[] | undefined {
  const taken: Row[] = []
  for (const row of rows) if (taken.push(row) > most) return undefined
  return taken
}

export const runningHeadHeight = (em: number): number => em * 2.8

/** Says which level a loose page belongs to. */
export function runningHead(
  title: string,
  [page, pages]: [number, number],
  width: number,
  em: number,
): Shape[] {
  const count = `Page ${page} of ${pages}`
  const text = shortened(title, width - textWidth(count, em * SMALL) - 2 * em, em, true)
  return [
    { kind: 'text', text, x: 0, y: em, size: em, bold: true, fill: 'ink' },
    { kind: 'text', text: count, x: width, y: em, size: em * SMALL, align: 'right', fill: 'ink' },
    rule(width, em * 1.6, em * 0.16),
  ]
}
