// What the writers have in common.
import type { Palette } from '../../drawing/palette'
import type { Shape } from '../../drawing/shapes'
import type { Page } from '../paper'

export interface PaintOptions {
  palette: Palette
  /** A font file, for characters that the built-in fonts lack. */
  font?: Uint8Array
}

/** The same pages, with another `image` in each picture. */
export function withImages(pages: readonly Page[], swap: (image: string) => string): Page[] {
  const swapped = (shapes: Shape[]) =>
    shapes.map((it) => (it.kind === 'picture' ? { ...it, image: swap(it.image) } : it))
  return pages.map(({ window, ...page }) => ({
    ...page,
    shapes: swapped(page.shapes),
    window: window && { ...window, shapes: swapped(window.shapes) },
  }))
}

export const shapesOn = (page: Page): Shape[] => [...(page.window?.shapes ?? []), ...page.shapes]

export interface Exported {
  /** One for a PDF, else one for each page. */
  files: Uint8Array[]
  warnings: string[]
}
