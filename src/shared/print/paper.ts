import type { Rect, Size } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { formatCount } from '../base/text'
import type { Shape } from '../drawing/shapes'

/** Upright, in millimetres. */
export const PAPERS = {
  a4: { name: 'A4', width: 210, height: 297 },
  a3: { name: 'A3', width: 297, height: 420 },
  a2: { name: 'A2', width: 420, height: 594 },
  letter: { name: 'Letter', width: 215.9, height: 279.4 },
  tabloid: { name: 'Tabloid', width: 279.4, height: 431.8 },
} as const

export type Paper = keyof typeof PAPERS

/** In millimetres from the top left corner, to be painted with the print palette. */
export interface Page extends Size {
  shapes: Shape[]
  /** Painted first, and only within `clip`: one tile's part of a larger map. */
  window?: { clip: Rect; shapes: Shape[] }
}

export interface Printout {
  pages: Page[]
  warnings: string[]
  /** The map's text is under 7 pt on this paper, and the `table` layout would mend that. */
  isMapTooSmall?: boolean
}

/** An inch and a printer's point, in millimetres. */
export const INCH = 25.4
export const POINT = INCH / 72
export const LEAST_TEXT = 7 * POINT
/** Home printers cannot reach the edge. */
export const MARGIN = 10

/** Upright, then on its side. */
export function orientationsOf(paper: Paper): Size[] {
  const { width, height } = PAPERS[paper]
  return [
    { width, height },
    { width: height, height: width },
  ]
}

/** The size of body text, of which every other measure on a page is a multiple. */
export function bodySizeOn(paper: Paper, largePrint = false): number {
  const points = { a4: 9, letter: 8.5, a3: 12, tabloid: 12, a2: 16 }
  const large = { a4: 14, letter: 14, a3: 18, tabloid: 18, a2: 24 }
  return (largePrint ? large : points)[paper] * POINT
}

/** A level that cannot be printed. Its message is fit to show to a designer. */
export class SheetError extends Error {
  override name = 'SheetError'
}

export const tooManyPages = (advice: string): SheetError =>
  new SheetError(`The printout would run past the limit of ${LIMITS.pages} pages. ${advice}`)

export const DEFAULT_DPI = 150

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  const along = (length: number) => Math.max(1, Math.round((length * dpi) / INCH))
  return { width: along(width), height: along(height) }
}

/** What keeps these pages from being exported as PNGs at that resolution, if anything. */
export function pixelFault(pages: readonly Size[], dpi: number): string | undefined {
  if (!Number.isFinite(dpi) || dpi < 1) return 'The resolution must be at least 1 dpi.'
  const area = (sizes: readonly Size[]) => sizes.reduce((sum, it) => sum + it.width * it.height, 0)
  const pixelsAt = (dots: number) => area(pages.map((page) => pixelsOf(page, dots)))
  if (pixelsAt(dpi) <= LIMITS.exportPixels) return undefined

  let most = Math.ceil(INCH * Math.sqrt(LIMITS.exportPixels / area(pages)))
  while (most > 1 && pixelsAt(most) > LIMITS.exportPixels) most--
  const what = pages.length > 1 ? `these ${pages.length} pages come` : 'this page comes'
  const megapixels = formatCount(Math.ceil(pixelsAt(dpi) / 1e6))
  return (
    `At ${formatCount(dpi)} dpi ${what} to ${megapixels} megapixels, over the limit of ` +
    `${LIMITS.exportPixels / 1e6} megapixels. Choose ${most} dpi or less, or export a PDF.`
  )
}
