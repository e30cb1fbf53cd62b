import PDFDocument from 'pdfkit'
import { toBytes } from 'pdfkit/output'
import { memoize } from '../../base/memoize'
import { placement } from '../../base/pictures/picture-turn'
import { PALETTES, type Palette } from '../../drawing/palette'
import {
  matrixOf,
  strokeOf,
  type Area,
  type Path,
  type Picture,
  type Shape,
  type Text,
} from '../../drawing/shapes'
import { POINT, type Page } from '../paper'
import { reopened, type Face } from './fonts'
import type { PaintOptions } from './painting'
import { damagedPicture, picturesOn, type PlainPicture } from './pictures'
import { Typesetter } from './typesetter'

type Document = PDFKit.PDFDocument

/** The longest side that Adobe Reader shows, in millimetres. */
const LONGEST_SIDE = 5080
const TOO_LONG =
  'The page is over 5 metres long, which some PDF readers cannot show. The table layout cuts the map into pages.'

/**
 * The same pages always give the same bytes.
 * @throws SheetError if a picture or the font is damaged.
 */
export async function writePdf(
  pages: readonly Page[],
  title: string,
  { palette, font }: PaintOptions = { palette: PALETTES.print },
): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const document = new PDFDocument({
    autoFirstPage: false,
    // With none, pdfkit would look for Helvetica's metrics on disk.
    font: null as unknown as string,
    displayTitle: true,
    info: { Title: title, Creator: 'Spaceship 47 Level Editor', CreationDate: new Date(0) },
  })
  // pdfkit must be able to read a date, but writes only the entries that it can list.
  Object.defineProperty(document.info, 'CreationDate', { enumerable: false })

  const typesetter = new Typesetter(font)
  const paintText = textPainter(document, typesetter)
  const paintPicture = picturePainter(document, await picturesOn(pages))
  const paint = (shape: Shape) => {
    document.save()
    if (shape.opacity !== undefined && shape.opacity < 1) document.opacity(shape.opacity)
    if (shape.fill) document.fillColor(palette[shape.fill])
    if (shape.kind === 'text') paintText(shape)
    else if (shape.kind === 'picture') paintPicture(shape)
    else paintOutline(document, shape, palette)
    document.restore()
  }

  const bytes = toBytes(document)
  for (const { width, height, window, shapes } of pages) {
    document.addPage({ size: [width / POINT, height / POINT], margin: 0 })
    document.scale(1 / POINT)
    document.lineCap('round').lineJoin('round')
    if (window) {
      const { clip } = window
      document.save().rect(clip.x, clip.y, clip.width, clip.height).clip()
      window.shapes.forEach(paint)
      document.restore()
    }
    shapes.forEach(paint)
  }
  document.end()
  const warnings = typesetter.warningsFor(pages)
  if (pages.some(({ width, height }) => Math.max(width, height) > LONGEST_SIDE))
    warnings.push(TOO_LONG)
  return { bytes: await bytes, warnings }
}

function paintOutline(document: Document, shape: Area | Path, palette: Palette): void {
  const { fill, stroke } = shape
  const { weight = 1, dash } = shape.kind === 'path' ? strokeOf(shape) : shape
  if (!fill && !stroke) return
  if (stroke) document.strokeColor(palette[stroke]).lineWidth(weight)
  // pdfkit takes a whole pattern here, though its types say one length.
  if (dash) document.dash(dash as unknown as number, {})
  trace(document, shape)
  document[fill && stroke ? 'fillAndStroke' : fill ? 'fill' : 'stroke']()
}

function trace(document: Document, shape: Area | Path): void {
  if (shape.kind === 'box') {
    const { x, y, width, height, radius = 0 } = shape
    document.roundedRect(x, y, width, height, Math.min(radius, width / 2, height / 2))
  } else if (shape.kind === 'circle') {
    document.circle(shape.x, shape.y, shape.radius)
  } else if (shape.kind === 'path') {
    document.transform(...matrixOf(shape)).path(shape.d)
  } else {
    shape.points.forEach(({ x, y }, index) => document[index === 0 ? 'moveTo' : 'lineTo'](x, y))
    if (shape.closed) document.closePath()
  }
}

function textPainter(document: Document, typesetter: Typesetter) {
  let fonts = 0
  const nameOf = memoize((face: Face) => {
    const name = `font ${fonts++}`
    // pdfkit takes an opened font too, though its types say a file.
    document.registerFont(name, reopened(face) as unknown as Uint8Array)
    return name
  })
  return (shape: Text) => {
    const { placed, squeeze } = typesetter.set(shape)
    document.translate(shape.x, shape.y).scale(squeeze, 1)
    for (const { face, text, left, slant } of placed) {
      if (slant) document.save().transform(1, 0, -slant, 1, 0, 0)
      document.font(nameOf(face), shape.size)
      document.text(text, left, 0, { lineBreak: false, baseline: 'alphabetic' })
      if (slant) document.restore()
    }
  }
}

function picturePainter(document: Document, pictures: Map<string, PlainPicture>) {
  // pdfkit stores an opened image once, however often it is painted. Its types leave this out.
  const opener = document as unknown as { openImage(bytes: Uint8Array): PDFKit.Mixins.ImageSrc }
  const opened = memoize(({ bytes }: PlainPicture) => opener.openImage(bytes))
  return (shape: Picture) => {
    const picture = pictures.get(shape.image)!
    if (shape.clip) {
      trace(document, shape.clip)
      document.clip()
    }
    try {
      document.transform(...placement(shape, picture.orientation))
      document.image(opened(picture), 0, 0, { width: 1, height: 1 })
    } catch (cause) {
      throw damagedPicture(cause)
    }
  }
}
