import type { Gesture } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { useEditor } from '../editor'

/** A gesture works from the level as it was, and only shows its result until the drop, so cancelling is free. */
export function gesture(steps: Omit<Gesture, 'end'>): Gesture {
  return {
    ...steps,
    end() {
      useDocument().preview = undefined
      useEditor().sketch = []
    },
  }
}
