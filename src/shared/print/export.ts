// Pages as files. The writers and fonts are large, so each is loaded only when it is wanted.
import type { Palette } from '../drawing/palette'
import { DEFAULT_DPI, pixelFault, SheetError, type Page } from './paper'
import type { Exported } from './writers/painting'

export const FORMATS = ['pdf', 'svg', 'png'] as const
export type Format = (typeof FORMATS)[number]

interface ExportOptions {
  format: Format
  title: string
  palette: Palette
  /** For PNG only. */
  dpi?: number
  /** A font file, for characters that the built-in fonts lack. */
  font?: Uint8Array
}

/** @throws SheetError for a damaged picture or font, or too many pixels. */
export async function exportPages(
  pages: readonly Page[],
  { format, title, palette, dpi = DEFAULT_DPI, font }: ExportOptions,
): Promise<Exported> {
  if (format === 'pdf') {
    const { writePdf } = await import('./writers/pdf')
    const { bytes, warnings } = await writePdf(pages, title, { palette, font })
    return { files: [bytes], warnings }
  }
  if (format === 'svg') {
    const { writeSvgs } = await import('./writers/svg')
    return writeSvgs(pages, title, { palette, font })
  }
  const fault = pixelFault(pages, dpi)
  if (fault) throw new SheetError(fault)
  const { writePngs } = await import('./writers/png')
  return writePngs(pages, title, { palette, font, dpi })
}

/** What an export of these pages would say about their text. */
export async function fontWarnings(pages: readonly Page[], font?: Uint8Array): Promise<string[]> {
  const { Typesetter } = await import('./writers/typesetter')
  return new Typesetter(font).warningsFor(pages)
}

/** The font's name. @throws SheetError unless the file is a font that can be printed with. */
export async function checkFont(bytes: Uint8Array): Promise<string> {
  const { chosenFace } = await import('./writers/fonts')
  return chosenFace(bytes).font.fullName || 'Unnamed font'
}
