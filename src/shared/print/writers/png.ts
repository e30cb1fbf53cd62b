import { initWasm, Resvg } from '@resvg/resvg-wasm'
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url&inline'
import { bytesOfDataUrl } from '../../base/data-url'
import { boundsOf, minus, type Rect, type Size } from '../../base/geometry'
import { memoizeLatest } from '../../base/memoize'
import { withChunk } from '../../base/pictures/png-chunks'
import { encoded } from '../../base/text'
import { cornersOf, type Picture, type Text } from '../../drawing/shapes'
import { INCH, pixelsOf, type Page } from '../paper'
import type { Exported, PaintOptions } from './painting'
import { damagedPicture, picturesOn } from './pictures'
import {
  element,
  outlineMarkup,
  pageMarkup,
  pictureWriter,
  SVG_NAMESPACES,
  type Attributes,
} from './svg-markup'
import { Typesetter } from './typesetter'

const load = memoizeLatest(() => initWasm(bytesOfDataUrl(wasm)))

/** Paints an SVG, which must have no text and be sized in pixels, as a PNG. */
async function rasterise(svg: string): Promise<Uint8Array> {
  await load()
  const painter = new Resvg(svg)
  try {
    const image = painter.render()
    try {
      return image.asPng()
    } finally {
      image.free()
    }
  } finally {
    painter.free()
  }
}

export async function writePngs(
  pages: readonly Page[],
  title: string,
  { palette, font, dpi }: PaintOptions & { dpi: number },
): Promise<Exported> {
  const typesetter = new Typesetter(font)
  const pictures = await picturesOn(pages)
  for (const { image, type } of pictures.values())
    if (type === 'jpeg' && (await paintsNothing(image))) throw damagedPicture()
  const text = (shape: Text, style: Attributes) => outlines(shape, style, typesetter)

  const files: Uint8Array[] = []
  for (const page of pages) {
    const viewBox = `0 0 ${page.width} ${page.height}`
    const size = { ...pixelsOf(page, dpi), viewBox, preserveAspectRatio: 'none' }
    const picture = pictureBrush(pictureWriter(pictures), page, size)
    // Painting paper on top looks the same as clipping, as nothing lies beneath a tile.
    const clipped = (markup: string, clip: Rect) => {
      const d = outlineOf({ ...page, x: 0, y: 0 }) + outlineOf(clip)
      return markup + element('path', { d, fill: palette.paper, 'fill-rule': 'evenodd' })
    }
    const body = pageMarkup(page, { palette, text, picture, clipped })
    const png = await rasterise(element('svg', { ...SVG_NAMESPACES, ...size }, body))
    files.push(withChunk(withChunk(png, 'iTXt', titleChunk(title)), 'pHYs', resolutionChunk(dpi)))
  }
  return { files, warnings: typesetter.warningsFor(pages) }
}

/**
 * resvg fades and clips on a spare layer, which fails far off the page, and can be many times its size.
 * So a picture's outline is filled with a pattern instead, of just the pixels that it covers.
 */
function pictureBrush(write: (shape: Picture) => string, page: Size, pixels: Size) {
  let patterns = 0
  const covered = (from: number, length: number, side: keyof Size) => {
    const pixel = page[side] / pixels[side]
    const first = Math.max(0, Math.floor(from / pixel) - 1)
    const last = Math.min(pixels[side], Math.ceil((from + length) / pixel) + 1)
    return [first * pixel, (last - first) * pixel]
  }
  return (shape: Picture): string => {
    const bounds = boundsOf(cornersOf(shape))
    const [x, width] = covered(bounds.x, bounds.width, 'width')
    const [y, height] = covered(bounds.y, bounds.height, 'height')
    if (width <= 0 || height <= 0) return ''
    const [id, tile] = [`pattern${patterns++}`, { x, y, width, height }]
    const content = write({ ...shape, ...minus(shape, tile) })
    const style = { fill: `url(#${id})`, 'fill-opacity': shape.opacity }
    const outline = shape.clip ?? { kind: 'box', ...tile }
    return (
      element('pattern', { id, ...tile, patternUnits: 'userSpaceOnUse' }, content) +
      outlineMarkup(outline, style)
    )
  }
}

/** resvg passes over a JPEG that it cannot read. */
async function paintsNothing(image: string): Promise<boolean> {
  const pixel = { x: 0, y: 0, width: 1, height: 1 }
  const paint = (body: string) => rasterise(element('svg', { ...SVG_NAMESPACES, ...pixel }, body))
  const painted = await paint(
    element('image', { ...pixel, preserveAspectRatio: 'none', 'xlink:href': image }),
  )
  return painted.join() === (await paint('')).join()
}

const outlineOf = ({ x, y, width, height }: Rect) => `M${x} ${y}h${width}v${height}h${-width}z`

/** Text as paths, which leaves the rasteriser no choice of font. */
function outlines(shape: Text, style: Attributes, typesetter: Typesetter): string {
  const { placed, squeeze } = typesetter.set(shape)
  const paths = placed.map(({ face, text, left, slant }) => {
    let pen = 0
    const steps = typesetter.wordsOf(face, text).flatMap(({ glyphs, positions }) =>
      glyphs.map((glyph, index) => {
        const { xAdvance, xOffset, yOffset } = positions[index]
        const path = glyph.path.translate(pen + xOffset, yOffset)
        pen += xAdvance
        return path.toSVG()
      }),
    )
    const scale = shape.size / face.font.unitsPerEm
    const transform = `matrix(${scale * squeeze} 0 ${slant * scale * squeeze} ${-scale} ${shape.x + left * squeeze} ${shape.y})`
    return element('path', { transform, d: steps.join(''), ...style })
  })
  return paths.join('')
}

/** The keyword, then no compression, language or translation, then the text. */
const titleChunk = (title: string) => encoded(`Title\0\0\0\0\0${title.replaceAll('\0', '')}`)

/** Pixels to the metre, across and down. */
function resolutionChunk(dpi: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(9))
  for (const at of [0, 4]) view.setUint32(at, Math.round((dpi * 1000) / INCH))
  view.setUint8(8, 1)
  return new Uint8Array(view.buffer)
}
