import { dataUrl } from '../../base/data-url'
import { encoded } from '../../base/text'
import { FAMILIES, HEADING_FAMILY } from '../../drawing/text/font-families'
import { isSameStyle, type Area, type Run, type Text, type TextStyle } from '../../drawing/shapes'
import { fromLeft, isRightToLeft } from '../../drawing/text/text-direction'
import type { Page } from '../paper'
import { subsetOf } from './font-subset'
import { CHOSEN, type Face } from './fonts'
import type { Exported, PaintOptions } from './painting'
import { picturesOn } from './pictures'
import {
  element,
  escaped,
  outlineMarkup,
  pageMarkup,
  pictureWriter,
  rounded,
  SVG_NAMESPACES,
  type Attributes,
} from './svg-markup'
import { Typesetter } from './typesetter'

/** A program that ignores embedded fonts may have Arial or its like, which is about as wide. */
const FONT_FAMILY = `'${[...FAMILIES, CHOSEN, 'Arial', 'Liberation Sans'].join("', '")}', sans-serif`

const fontOf = ({ bold, italic, heading }: TextStyle): Attributes => ({
  ...(heading && { 'font-family': `'${HEADING_FAMILY}', ${FONT_FAMILY}` }),
  ...((bold || heading) && { 'font-weight': 'bold' }),
  ...(italic && { 'font-style': 'italic' }),
})

const ANCHORS = {
  ltr: { left: undefined, center: 'middle', right: 'end' },
  rtl: { left: 'end', center: 'middle', right: undefined },
}

/** Unseen marks about a stretch that runs against its line. */
const ISOLATES = { ltr: '\u2066', rtl: '\u2067', end: '\u2069' }

const directionOf = (run: Run) => (isRightToLeft(run) ? 'rtl' : 'ltr')

/** Writes one page's text as text, noting which characters of each font it needs. */
class LiveText {
  private readonly used = new Map<Face, Set<string>>()

  constructor(private readonly typesetter: Typesetter) {}

  /** Only the line has a place, so its words flow on in whatever font they are shown in. */
  readonly markup = (shape: Text, style: Attributes): string => {
    const { runs, placed, squeeze } = this.typesetter.set(shape)
    for (const { face, text } of placed) {
      const characters = this.used.get(face) ?? new Set()
      // A browser may take a character apart to draw it, as it does Thai's vowel "am".
      for (const character of text + text.normalize('NFKD')) characters.add(character)
      this.used.set(face, characters)
    }

    // Inkscape cannot nest directions, so the runs are written in the order in which they stand.
    const direction = runs.length > 0 && runs.every(({ level }) => level > 0) ? 'rtl' : 'ltr'
    const ordered = direction === 'rtl' ? fromLeft(runs).toReversed() : fromLeft(runs)
    const spans: { run: Run; markup: string }[] = []
    for (const run of ordered) {
      const [own, text, last] = [directionOf(run), escaped(run.text), spans.at(-1)] as const
      const markup = own === direction ? text : ISOLATES[own] + text + ISOLATES.end
      if (last && isSameStyle(last.run, run)) last.markup += markup
      else spans.push({ run, markup })
    }
    const lineStyle = spans.length === 1 ? spans[0].run : {}
    const content = spans.map(({ run, markup }) =>
      isSameStyle(run, lineStyle) ? markup : element('tspan', fontOf(run), markup),
    )

    const narrowing = squeeze < 1 ? ` scale(${rounded(squeeze)} 1)` : ''
    const line = {
      transform: `translate(${rounded(shape.x)} ${rounded(shape.y)})${narrowing}`,
      'font-size': shape.size,
      ...fontOf(lineStyle),
      direction: direction === 'rtl' ? direction : undefined,
      'text-anchor': ANCHORS[direction][shape.align ?? 'left'],
    }
    return element('text', { ...line, ...style }, content.join(''))
  }

  async styles(): Promise<string> {
    let css = '\ntext { white-space: pre }\n'
    for (const [{ family, weight, isItalic, bytes }, characters] of this.used) {
      const url = dataUrl('font/sfnt', await subsetOf(bytes, characters))
      const style = isItalic ? ' font-style: italic;' : ''
      css += `@font-face { font-family: '${family}'; font-weight: ${weight};${style} src: url(${url}) }\n`
    }
    return css
  }
}

/** Each file stands alone, with its pictures and as much of each font as it uses. */
export async function writeSvgs(
  pages: readonly Page[],
  title: string,
  { palette, font }: PaintOptions,
): Promise<Exported> {
  const typesetter = new Typesetter(font)
  const pictures = await picturesOn(pages)

  const files: Uint8Array[] = []
  for (const page of pages) {
    const text = new LiveText(typesetter)
    const write = pictureWriter(pictures)
    let clips = 0
    const within = (markup: string, clip: Area) => {
      const id = `clip${clips++}`
      const outline = element('clipPath', { id }, outlineMarkup(clip))
      return outline + element('g', { 'clip-path': `url(#${id})` }, markup)
    }
    const body = pageMarkup(page, {
      palette,
      text: text.markup,
      picture(shape) {
        const markup = write(shape, { opacity: shape.opacity })
        return shape.clip ? within(markup, shape.clip) : markup
      },
      clipped: (markup, clip) => within(markup, { kind: 'box', ...clip }),
    })
    const [width, height] = [rounded(page.width), rounded(page.height)]
    const root = {
      ...SVG_NAMESPACES,
      width: `${width}mm`,
      height: `${height}mm`,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': FONT_FAMILY,
      'text-rendering': 'geometricPrecision',
      'xml:space': 'preserve',
    }
    const head = element('title', {}, escaped(title)) + element('style', {}, await text.styles())
    const svg = element('svg', root, `\n${head}\n${body}\n`)
    files.push(encoded(`<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`))
  }
  return { files, warnings: typesetter.warningsFor(pages) }
}
