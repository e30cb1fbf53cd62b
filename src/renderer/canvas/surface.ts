import type { Point } from '@shared/base/geometry'
import type { Figure, Shape } from '@shared/drawing/shapes'

export interface Pointer {
  /** On the map, in millimetres. */
  point: Point
  shift: boolean
  alt: boolean
  mod: boolean
}

/** What one press of the pointer does. It leads to just one of `click`, `drop` and a cancellation. */
export interface Gesture {
  click?(pointer: Pointer): void
  /** What a second click straight after this one does. Without this or `repeats`, it does nothing. */
  doubleClick?(pointer: Pointer): void
  /** Each further click acts as this one did. */
  repeats?: boolean
  drag?(pointer: Pointer): void
  /** Without one, a press that strays a little still counts as a click. */
  drop?(pointer: Pointer): void
  /** Always comes as the press ends, and must take away whatever the gesture was showing. */
  end?(): void
}

/** What a mode shows on the canvas, and how it answers the pointer. */
export interface Surface {
  figures(): Figure[]
  /** Painted over the map, on a layer that can change without it. */
  overlay(): Shape[]
  hasGrid(): boolean
  cursor(): string
  hint(): string
  hover(pointer: Pointer | undefined): void
  press(pointer: Pointer): Gesture | undefined
  /** The context menu's groups of commands, by id. */
  menu(): string[][]
}
