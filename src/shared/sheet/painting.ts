// What the writers have in common.
import type { Palette } from '../drawing/palette'
import type { Shape } from '../drawing/shapes'
import type { Page } from './paper'

export interface Look {
  palette: Palette
  /** A font file, for characters that the built-in fonts lack. */
  font?: Uint8Array
}

export const shapesOn = (page: Page): Shape[] => [...(page.window?.shapes ?? []), ...page.shapes]
