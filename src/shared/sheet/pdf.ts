// Brings pdfkit and three fonts with it, so import it only when a PDF is wanted.
import PDFDocument from 'pdfkit'
import { toBytes } from 'pdfkit/output'
import { PALETTES } from '../drawing/palette'
import type { Box, Circle, Line, Picture, Shape } from '../drawing/shapes'
import { pictureBytes } from '../map/picture'
import { POINT, type Page } from './paper'
import { TextPainter } from './pdf-text'
import { SheetError } from './sheet-error'

type Document = PDFKit.PDFDocument

/**
 * The same pages always give the same bytes.
 * @throws SheetError if a picture is damaged.
 */
export async function writePdf(
  pages: readonly Page[],
  title: string,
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

  const bytes = toBytes(document)
  const text = new TextPainter(document)
  for (const { width, height, shapes } of pages) {
    document.addPage({ size: [width / POINT, height / POINT], margin: 0 })
    document.lineCap('round').lineJoin('round')
    for (const shape of shapes) paint(document, shape, text)
  }
  document.end()
  const warnings = text.warnings()
  if (pages.some(({ shapes }) => shapes.some(isMisread))) {
    warnings.push(
      'The background picture is a kind of PNG that may print wrongly. Save it in full colour, and choose it again.',
    )
  }
  return { bytes: await bytes, warnings }
}

function paint(document: Document, shape: Shape, text: TextPainter): void {
  document.save().scale(1 / POINT)
  if (shape.opacity !== undefined && shape.opacity < 1) document.opacity(shape.opacity)
  if (shape.fill) document.fillColor(PALETTES.print[shape.fill])
  if (shape.kind === 'text') text.paint(shape)
  else if (shape.kind === 'picture') paintPicture(document, shape)
  else paintOutline(document, shape)
  document.restore()
}

function paintOutline(document: Document, shape: Box | Circle | Line): void {
  const { fill, stroke, weight = 1, dash } = shape
  if (!fill && !stroke) return
  if (stroke) document.strokeColor(PALETTES.print[stroke]).lineWidth(weight)
  // pdfkit takes a whole pattern here, though its types say one length.
  if (dash) document.dash(dash as unknown as number, {})

  if (shape.kind === 'box') {
    const { x, y, width, height, radius = 0 } = shape
    document.roundedRect(x, y, width, height, Math.min(radius, width / 2, height / 2))
  } else if (shape.kind === 'circle') {
    document.circle(shape.x, shape.y, shape.radius)
  } else {
    shape.points.forEach(({ x, y }, index) => document[index === 0 ? 'moveTo' : 'lineTo'](x, y))
    if (shape.closed) document.closePath()
  }
  document[fill && stroke ? 'fillAndStroke' : fill ? 'fill' : 'stroke']()
}

function paintPicture(document: Document, { image, x, y, width, height }: Picture): void {
  try {
    document.image(pictureBytes(image).buffer as ArrayBuffer, x, y, { width, height })
  } catch (cause) {
    throw new SheetError('The background picture is damaged. Replace it, or remove it.', { cause })
  }
}

/** When pdfkit unpacks a PNG, for transparency or interlacing, it takes each byte for one sample. */
function isMisread(shape: Shape): boolean {
  if (shape.kind !== 'picture' || !shape.image.startsWith('data:image/png')) return false
  const file = atob(shape.image.slice(shape.image.indexOf(',') + 1))
  const [bits, colourType, interlaced] = [24, 25, 28].map((at) => file.charCodeAt(at))
  return bits < 8 && (interlaced === 1 || (colourType === 3 && file.includes('tRNS')))
}
