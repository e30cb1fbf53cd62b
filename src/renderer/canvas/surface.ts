import type { Point, Rect } from '@shared/base/geometry'
import type { Area, Figure, Frame, Shape } from '@shared/drawing/shapes'
import type { Item } from '@shared/map/items'

/** What a node on the stage stands for. A number is its place in the surface's own list. */
export type Target =
  | Item
  | { kind: 'token' | 'handle' | 'route'; id: number }
  /** The selection box, and a grip of its own. */
  | { kind: 'box' | 'anchor'; id: 0 }

/** A figure with a Konva node to itself. */
export interface MapNode extends Figure {
  /** Without this, the pointer passes through it. */
  hit?: { area: Area; target: Target }
}

export interface Pointer {
  /** On the map, in millimetres. */
  point: Point
  /** What Konva finds there, topmost first. It keeps up as the map changes beneath. */
  readonly over: readonly Target[]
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

/** What Konva's Transformer shows round a selection. */
export interface SelectionBox {
  frame: Frame
  /** Gives it grips, and lets it be grabbed anywhere, and not only by its edge. */
  transform?: {
    /** By Konva's names. `rotater` turns it. */
    anchors: string[]
    keepsRatio: boolean
    /** Where a grip goes that is dragged to a point. */
    snap(pointer: Pick<Pointer, 'point' | 'alt'>): Point
    /** `frame` tells how the Transformer has left it. */
    press(frame: () => Frame): Gesture
  }
}

/** What a mode shows on the canvas, from the bottom up, and how it answers the pointer. */
export interface Surface {
  /** The bulk of the map, which one node paints. The rest is on a layer that can change without it. */
  figures(): Figure[]
  /** Unpainted nodes for what can be pointed at among the figures. Only those `near` are needed. */
  areas?(near: Rect): MapNode[]
  tokens?(): MapNode[]
  overlay(): Shape[]
  handles?(): MapNode[]
  /** What the gesture in progress is showing. */
  preview?(): Shape[]
  selectionBox?(): SelectionBox | undefined
  hasGrid(): boolean
  cursor(): string
  hint(): string
  hover(pointer: Pointer | undefined): void
  press(pointer: Pointer): Gesture | undefined
  /** The context menu's groups of commands, by id. */
  menu(): string[][]
}
