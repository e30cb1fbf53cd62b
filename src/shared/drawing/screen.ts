// What a drawing needs to know to lay out its captions for a screen.
import type { Rect } from '../base/geometry'
import type { Paint } from './palette'

export interface Note {
  /** A section's place in the map's list. */
  section: number
  text: string
  paint: Paint
}

export interface Screen {
  /** Pixels to a millimetre. */
  zoom: number
  /** The interface's. */
  scale: number
  /** What else stands on the map. */
  taken?: Rect[]
  /** Figures that go on a section's own plate. */
  badges?: Note[]
  /** Remarks with plates of their own, which are left out where there is no room. */
  flags?: Note[]
  /** False for a player, who has no use for them. */
  hasLetters?: boolean
}
