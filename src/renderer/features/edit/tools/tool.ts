import type { Gesture, Pointer } from '@renderer/canvas/surface'
import type { Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import type { Component } from 'vue'

/** A canvas tool. One is made each time it is picked up, so it may keep state of its own. */
export interface Tool {
  /** Whether the selection shows its grips and buttons. */
  hasHandles?: boolean
  hint(pointer: Pointer | undefined): string
  cursor(pointer: Pointer): string
  press(pointer: Pointer): Gesture | undefined
  overlay(pointer: Pointer | undefined): Shape[]
  /** Ends the tool's current step, on Enter or Esc. False if there was none. */
  finish?(): boolean
}

/** A grip or a button that a selection has on the canvas. */
export interface Handle {
  point: Point
  hint: string
  shapes: Shape[]
  press(): Gesture
}

/** A button of the tool bar. */
export interface ToolRow {
  label: string
  key: string
  icon: Component
  create(): Tool
  /** What the panel does when the tool is picked up. */
  shows?: 'palette' | 'overview'
  /** The tool whose button it shares, and in whose palette it is chosen. */
  under?: string
}
