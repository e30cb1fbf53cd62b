import { pixels } from '@renderer/canvas/highlights'
import type { Gesture, SelectionBox } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { boundsOf, grown } from '@shared/base/geometry'
import { LIMITS } from '@shared/base/limits'
import type { Frame } from '@shared/drawing/shapes'
import { setField } from '@shared/format/edits'
import { useDrawn } from './drawn'
import { gesture } from './gestures/gesture'
import { useSelection } from './selection'
import { snap } from './snap'

function scaleBackground(frame: () => Frame): Gesture {
  const doc = useDocument()
  const scaled = () =>
    setField(
      doc.level,
      ['map', 'background', 'width'],
      Math.min(2 * LIMITS.coordinate, Math.max(10, Math.round(frame().width))),
    )
  return gesture({
    drag: () => (doc.preview = scaled()),
    drop: () => doc.edit('Scale the background', scaled),
  })
}

/** Several things have a box round them all, and so has one thing that can be resized. */
export function selectionBox(): (SelectionBox & { hint?: string }) | undefined {
  const [drawn, { items, only }] = [useDrawn(), useSelection()]
  const all = items.flatMap((item) => drawn.boundsOf(item) ?? [])
  if (all.length > 1) return { frame: grown(boundsOf(all), pixels(10)) }
  if (only?.kind !== 'background') return undefined
  return {
    frame: all[0],
    hint: 'Drag to scale the picture.',
    transform: {
      anchors: ['bottom-right'],
      keepsRatio: true,
      snap: (pointer) => snap(pointer).point,
      press: scaleBackground,
    },
  }
}
