import { toggleStart } from '@shared/rulesets/spaceship47/edits/creatures'
import { useDocument } from '../../shell/document'
import { pickTool } from './pick'
import type { Tool } from './tool'

export function startTool(): Tool {
  const doc = useDocument()
  return pickTool({
    hint: () =>
      'Click the sections where the Heroes start. They fill them in that order. Click again to take one away.',
    paint: 'hero',
    chosen: () => doc.level.start,
    choose: (id) => doc.edit('Change the start', (level) => toggleStart(level, id)),
  })
}
