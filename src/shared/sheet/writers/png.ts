import type { Picture, Text } from '../../drawing/shapes'
import { grown, type Rect } from '../../map/geometry'
import type { Exported } from '../export'
import type { Look } from './painting'
import type { Page } from '../paper'
import { picturesOn } from './pictures'
import { INCH, pixelsOf } from '../pixels'
import { withChunk } from './png-chunks'
import { rasterise } from './raster'
import { element, pageMarkup, pictureMarkup, SVG_NAMESPACES, type Attributes } from './svg-markup'
import { Typesetter } from './typesetter'

const LEFT_OUT =
  'The background picture is left out, as it is a kind of JPEG that cannot go in a PNG. Save it in RGB colour and choose it again, or export a PDF.'

export async function writePngs(
  pages: readonly Page[],
  title: string,
  { palette, font, dpi }: Look & { dpi: number },
): Promise<Exported> {
  const typesetter = new Typesetter(font)
  const pictures = picturesOn(pages)
  const text = (shape: Text, style: Attributes) => outlines(shape, style, typesetter)
  // resvg fades and clips on a spare layer, and fails if that lies far off the page. Both are done
  // by painting paper on top instead, which looks the same, as nothing else lies beneath.
  const picture = ({ opacity = 1, ...shape }: Picture) => {
    const veil = outlineOf(grown(shape, INCH / dpi))
    return (
      upright(shape, pictures.get(shape.image)!.orientation) +
      element('path', { d: veil, fill: palette.paper, 'fill-opacity': 1 - opacity })
    )
  }

  const files: Uint8Array[] = []
  for (const page of pages) {
    const viewBox = `0 0 ${page.width} ${page.height}`
    const size = { ...pixelsOf(page, dpi), viewBox, preserveAspectRatio: 'none' }
    const clipped = (markup: string, clip: Rect) => {
      const d = outlineOf({ ...page, x: 0, y: 0 }) + outlineOf(clip)
      return markup + element('path', { d, fill: palette.paper, 'fill-rule': 'evenodd' })
    }
    const body = pageMarkup(page, { palette, text, picture, clipped })
    const png = await rasterise(element('svg', { ...SVG_NAMESPACES, ...size }, body))
    files.push(withChunk(withChunk(png, 'iTXt', titleChunk(title)), 'pHYs', resolutionChunk(dpi)))
  }
  const warnings = typesetter.warningsFor(pages)
  for (const [image, { isPng }] of pictures)
    if (!isPng && (await paintsNothing(image))) warnings.push(LEFT_OUT)
  return { files, warnings }
}

/** resvg passes over a JPEG that it cannot read, such as one in printers' colours. */
async function paintsNothing(image: string): Promise<boolean> {
  const pixel = { x: 0, y: 0, width: 1, height: 1 }
  const paint = (body: string) => rasterise(element('svg', { ...SVG_NAMESPACES, ...pixel }, body))
  const painted = await paint(pictureMarkup({ kind: 'picture', image, ...pixel }))
  return painted.join() === (await paint('')).join()
}

const outlineOf = ({ x, y, width, height }: Rect) => `M${x} ${y}h${width}v${height}h${-width}z`

/** Text as paths, which leaves the rasteriser no choice of font. */
function outlines(shape: Text, style: Attributes, typesetter: Typesetter): string {
  const { runs, squeeze } = typesetter.set(shape)
  const paths = runs.map((run) => {
    const { glyphs, positions } = typesetter.glyphsOf(run)
    let pen = 0
    const steps = glyphs.map((glyph, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index]
      const path = glyph.path.translate(pen + xOffset, yOffset)
      pen += xAdvance
      return path.toSVG()
    })
    const scale = shape.size / run.face.font.unitsPerEm
    const transform = `matrix(${scale * squeeze} 0 0 ${-scale} ${shape.x + run.left * squeeze} ${shape.y})`
    return element('path', { transform, d: steps.join(''), ...style })
  })
  return paths.join('')
}

/** For a camera's orientations 2 to 8, what puts a unit square the right way up. */
const TURNS: Record<number, string> = {
  2: '-1 0 0 1 1 0',
  3: '-1 0 0 -1 1 1',
  4: '1 0 0 -1 0 1',
  5: '0 1 1 0 0 0',
  6: '0 1 -1 0 1 0',
  7: '0 -1 -1 0 1 1',
  8: '0 -1 1 0 0 1',
}

/** Browsers and pdfkit turn a photograph as its camera asks. resvg does not. */
function upright(shape: Picture, orientation: number): string {
  if (!TURNS[orientation]) return pictureMarkup(shape)
  const { x, y, width, height } = shape
  const transform = `matrix(${width} 0 0 ${height} ${x} ${y}) matrix(${TURNS[orientation]})`
  return element('g', { transform }, pictureMarkup({ ...shape, x: 0, y: 0, width: 1, height: 1 }))
}

/** The keyword, then no compression, language or translation, then the text. */
const titleChunk = (title: string) =>
  new TextEncoder().encode(`Title\0\0\0\0\0${title.replaceAll('\0', '')}`)

/** Pixels to the metre, across and down. */
function resolutionChunk(dpi: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(9))
  for (const at of [0, 4]) view.setUint32(at, Math.round((dpi * 1000) / INCH))
  view.setUint8(8, 1)
  return new Uint8Array(view.buffer)
}
