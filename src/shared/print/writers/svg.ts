import type { Rect } from '../../base/geometry'
import type { Picture } from '../../drawing/shapes'
import type { Page } from '../paper'
import type { Exported, Look } from './painting'
import { picturesOn } from './pictures'
import { element, escaped, pageMarkup, pictureMarkup, rounded, SVG_NAMESPACES } from './svg-markup'
import { FONT_FAMILY, LiveText } from './svg-text'
import { Typesetter } from './typesetter'

/** Each file stands alone, with its picture and as much of each font as it uses. */
export async function writeSvgs(
  pages: readonly Page[],
  title: string,
  { palette, font }: Look,
): Promise<Exported> {
  const typesetter = new Typesetter(font)
  const pictures = await picturesOn(pages)
  const picture = (shape: Picture) => pictureMarkup(shape, pictures.get(shape.image)!)

  const files: Uint8Array[] = []
  for (const page of pages) {
    const text = new LiveText(typesetter)
    const body = pageMarkup(page, { palette, text: text.markup, picture, clipped })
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
    files.push(new TextEncoder().encode(`<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`))
  }
  return { files, warnings: typesetter.warningsFor(pages) }
}

const clipped = (markup: string, { x, y, width, height }: Rect) =>
  element('clipPath', { id: 'window' }, element('rect', { x, y, width, height })) +
  element('g', { 'clip-path': 'url(#window)' }, markup)
