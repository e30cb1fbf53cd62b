import { LIMITS } from '../base/limits'
import { formatCount } from '../base/text'
import type { Size } from './paper'

export const DEFAULT_DPI = 150
/** In millimetres. */
export const INCH = 25.4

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
