import { pickTool } from '@renderer/features/edit/tools/pick'
import type { Tool } from '@renderer/features/edit/tools/tool'
import { toggleStart } from '@shared/games/spaceship47/edits/creatures'
import { useSpaceship47 } from '../../document'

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
