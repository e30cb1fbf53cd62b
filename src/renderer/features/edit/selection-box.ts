import { pixels } from '@renderer/canvas/highlights'
import type { Gesture, SelectionBox } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { boundsOf, grown } from '@shared/base/geometry'
import { ELEMENTS, isElement, pathOf } from '@shared/drawing/elements'
import type { Frame } from '@shared/drawing/shapes'
import { setField } from '@shared/format/edits'
import { valueAt } from '@shared/format/path'
import { useDrawn } from './drawn'
import { gesture } from './gestures/gesture'
import { useSelection } from './selection'
import { snap } from './snap'

/** Several things have a box round them all, and so has one thing that can be resized. */
export function selectionBox(): (SelectionBox & { hint?: string }) | undefined {
  const [drawn, { items, only }] = [useDrawn(), useSelection()]
  const all = items.flatMap((item) => drawn.boundsOf(item) ?? [])
  if (all.length > 1) return { frame: grown(boundsOf(all), pixels(10)) }
  const transform = only && isElement(only) && ELEMENTS[only.kind].transform
  if (!transform) return undefined
  const { anchors, keepsRatio, isFine, hint, label, frameOf, fitted } = transform
  const doc = useDocument()
  const path = pathOf(doc.level.map, only)
  if (transform.suits?.(valueAt(doc.level, path)) === false) return undefined

  function press(frame: () => Frame): Gesture {
    const changed = () => setField(doc.level, path, fitted(valueAt(doc.level, path), frame()))
    return gesture({ drag: () => (doc.preview = changed()), drop: () => doc.edit(label, changed) })
  }

  return {
    frame: frameOf?.(valueAt(doc.shown, path)) ?? all[0],
    hint,
    transform: {
      anchors: anchors(valueAt(doc.level, path)),
      keepsRatio,
      snap: (pointer) => (isFine ? pointer : snap(pointer)).point,
      press,
    },
  }
}
