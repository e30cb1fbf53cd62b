import { toggleStart } from '@shared/rulesets/spaceship47/edits/creatures'
import { useSpaceship47 } from '../../document'
import { pickTool } from '../../../../edit/tools/pick'
import type { Tool } from '../../../../edit/tools/tool'

export function startTool(): Tool {
  const doc = useSpaceship47()
  return pickTool({
    hint: () =>
      'Click the sections where the Heroes start. They fill them in that order. Click again to take one away.',
    paint: 'hero',
    chosen: () => doc.level.start,
    choose: (id) => doc.edit('Change the start', (level) => toggleStart(level, id)),
  })
}
