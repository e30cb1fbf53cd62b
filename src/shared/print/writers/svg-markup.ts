// A page as SVG markup. Text, pictures and clipping are left to the caller, as a PNG does them its own way.
import type { Rect } from '../../base/geometry'
import { placement } from '../../base/pictures/picture-turn'
import type { Palette } from '../../drawing/palette'
import {
  matrixOf,
  strokeOf,
  type Area,
  type Path,
  type Picture,
  type Shape,
  type Text,
} from '../../drawing/shapes'
import type { Page } from '../paper'
import type { PlainPicture } from './pictures'

export type Attributes = Record<string, string | number | undefined>

export const SVG_NAMESPACES = {
  xmlns: 'http://www.w3.org/2000/svg',
  'xmlns:xlink': 'http://www.w3.org/1999/xlink',
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
/** XML cannot hold most of these, even as entities. */
const FORBIDDEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => ENTITIES[character]).replace(FORBIDDEN, '\ufffd')

export const rounded = (value: number): number => Number(value.toFixed(4))

/** `content` is markup, so any text in it must be escaped already. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let opening = name
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`
  }
  return content === undefined ? `<${opening}/>` : `<${opening}>${content}</${name}>`
}

interface Brushes {
  palette: Palette
  text(shape: Text, style: Attributes): string
  picture(shape: Picture): string
  clipped(markup: string, clip: Rect): string
}

/** What goes inside the root element, in millimetres. */
export function pageMarkup({ width, height, window, shapes }: Page, brushes: Brushes): string {
  const all = (some: readonly Shape[]) => some.map((it) => `\n${markup(it, brushes)}`).join('')
  const paper = element('rect', { width, height, fill: brushes.palette.paper })
  const tile = window ? brushes.clipped(all(window.shapes), window.clip) : ''
  const round = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }
  return element('g', round, paper + tile + all(shapes))
}

/** Writes one page's pictures. Each is stored where it is first shown, and referred to after that. */
export function pictureWriter(pictures: ReadonlyMap<string, PlainPicture>) {
  const ids = new Map<string, string>()
  return (shape: Picture, style?: Attributes): string => {
    const { image, orientation } = pictures.get(shape.image)!
    let stored = ''
    if (!ids.has(shape.image)) {
      ids.set(shape.image, `picture${ids.size}`)
      const frame = { id: ids.get(shape.image), width: 1, height: 1, preserveAspectRatio: 'none' }
      stored = element('defs', {}, element('image', { ...frame, 'xlink:href': image }))
    }
    const transform = `matrix(${placement(shape, orientation).map(rounded).join(' ')})`
    return (
      stored + element('use', { transform, ...style, 'xlink:href': `#${ids.get(shape.image)}` })
    )
  }
}

function markup(shape: Shape, brushes: Brushes): string {
  if (shape.kind === 'picture') return brushes.picture(shape)
  const { fill, stroke, opacity } = shape
  const { weight = 1, dash } = shape.kind === 'path' ? strokeOf(shape) : shape
  const filling = { fill: fill ? brushes.palette[fill] : 'none', 'fill-opacity': opacity }
  if (shape.kind === 'text') return brushes.text(shape, filling)

  const style = {
    ...filling,
    ...(stroke && {
      stroke: brushes.palette[stroke],
      'stroke-width': weight,
      'stroke-dasharray': dash?.map(rounded).join(' '),
      'stroke-opacity': opacity,
    }),
  }
  return outlineMarkup(shape, style)
}

export function outlineMarkup(shape: Area | Path, style: Attributes = {}): string {
  if (shape.kind === 'path') {
    const matrix = matrixOf(shape).map((value) => Number(value.toPrecision(7)))
    return element('path', { d: shape.d, transform: `matrix(${matrix.join(' ')})`, ...style })
  }
  if (shape.kind === 'circle')
    return element('circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...style })
  if (shape.kind === 'box') {
    const { x, y, width, height, radius } = shape
    const rx = radius && Math.min(radius, width / 2, height / 2)
    return element('rect', { x, y, width, height, rx, ...style })
  }
  const points = shape.points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ')
  return element(shape.closed ? 'polygon' : 'polyline', { points, ...style })
}
