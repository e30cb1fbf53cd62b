import type { Text } from '../../drawing/shapes'
import type { Rect } from '../../map/geometry'
import type { Exported } from '../export'
import { subsetOf } from './font-subset'
import type { Face } from './fonts'
import type { Look } from './painting'
import type { Page } from '../paper'
import { picturesOn } from './pictures'
import {
  element,
  escaped,
  pageMarkup,
  pictureMarkup,
  rounded,
  SVG_NAMESPACES,
  type Attributes,
} from './svg-markup'
import { Typesetter } from './typesetter'

/** Each file stands alone, with its picture and as much of each font as it uses. */
export async function writeSvgs(
  pages: readonly Page[],
  title: string,
  { palette, font }: Look,
): Promise<Exported> {
  const typesetter = new Typesetter(font)
  // Only to refuse a damaged one.
  picturesOn(pages)

  const files: Uint8Array[] = []
  for (const page of pages) {
    const text = new LiveText(typesetter)
    const body = pageMarkup(page, { palette, text: text.markup, picture: pictureMarkup, clipped })
    const [width, height] = [rounded(page.width), rounded(page.height)]
    const root = {
      ...SVG_NAMESPACES,
      width: `${width}mm`,
      height: `${height}mm`,
      viewBox: `0 0 ${width} ${height}`,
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

const weightOf = ({ bold }: Face) => (bold ? 'bold' : 'normal')

/** Writes one page's text as text, noting which characters of each font it needs. */
class LiveText {
  private readonly used = new Map<Face, Set<string>>()

  constructor(private readonly typesetter: Typesetter) {}

  readonly markup = (shape: Text, style: Attributes): string => {
    const { runs, squeeze } = this.typesetter.set(shape)
    const spans = runs.map(({ face, text, left }) => {
      const characters = this.used.get(face) ?? new Set()
      for (const character of text) characters.add(character)
      this.used.set(face, characters)
      const font = { 'font-family': `'${face.family}', sans-serif`, 'font-weight': weightOf(face) }
      return { attributes: { x: left, ...font }, content: escaped(text) }
    })
    const narrowing = squeeze < 1 ? ` scale(${rounded(squeeze)} 1)` : ''
    const transform = `translate(${rounded(shape.x)} ${rounded(shape.y)})${narrowing}`
    const line = { transform, 'font-size': shape.size, ...style }
    if (spans.length === 1)
      return element('text', { ...line, ...spans[0].attributes }, spans[0].content)
    const content = spans.map((span) => element('tspan', span.attributes, span.content))
    return element('text', line, content.join(''))
  }

  async styles(): Promise<string> {
    let css = '\ntext { white-space: pre }\n'
    for (const [face, characters] of this.used) {
      const url = `data:font/sfnt;base64,${base64(await subsetOf(face.bytes, characters))}`
      css += `@font-face { font-family: '${face.family}'; font-weight: ${weightOf(face)}; src: url(${url}) }\n`
    }
    return css
  }
}

const base64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
