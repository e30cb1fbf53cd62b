import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalDistributeCenter,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalDistributeCenter,
} from '@lucide/vue'
import { GRID } from '@renderer/canvas/painting/scene'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import type { Point } from '@shared/base/geometry'
import { capitalised } from '@shared/base/text'
import {
  align,
  alignable,
  distribute,
  extend,
  neighbour,
  type Alignment,
  type Direction,
} from '@shared/level/arrange'
import { moveItems } from '@shared/level/element-edits'
import type { RulesetFormat } from '@shared/level/ruleset'
import type { Item } from '@shared/map/items'
import { editing, words } from '../editing'
import { useSelection } from '../selection'

export const STEPS: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
}

const ALIGNMENTS: Record<Alignment, Command['icon']> = {
  left: AlignStartVertical,
  centre: AlignCenterVertical,
  right: AlignEndVertical,
  top: AlignStartHorizontal,
  middle: AlignCenterHorizontal,
  bottom: AlignEndHorizontal,
}

/** Makes the next section that way from `from`, already linked, and goes to it. */
export function extendFrom(from: string, direction: Direction): void {
  const [doc, selection] = [useDocument(), useSelection()]
  const { level, id } = extend(doc.level, from, direction, editing().kit)
  doc.edit(`Add a linked ${words().section}`, () => level)
  selection.setSection(id)
  selection.reveal()
}

export function arrangeCommands({ section }: RulesetFormat['words']): Command[] {
  const [doc, selection] = [useDocument(), useSelection()]
  const hasAtLeast = (count: number) => () => alignable(selection.items).length >= count
  const carried = (item: Item) => selection.withFurniture([item])

  /** One command for each arrow key. */
  function arrows(
    id: string,
    modifier: string,
    label: string,
    enabled: () => boolean,
    run: (direction: Direction) => void,
  ) {
    const unlisted = { label, keys: `${modifier}arrow` }
    return (Object.keys(STEPS) as Direction[]).map((way): Command => ({
      id: `${id}-${way}`,
      label,
      keys: [`${modifier}Arrow${capitalised(way)}`],
      unlisted,
      enabled,
      run: () => run(way),
    }))
  }

  const nudge = (length: number) => (direction: Direction) => {
    const { x, y } = STEPS[direction]
    doc.edit('Nudge', (level) =>
      moveItems(level, selection.carried, { x: x * length, y: y * length }),
    )
  }

  function goTo(direction: Direction): void {
    const { map } = doc.level
    const id =
      selection.section === undefined
        ? map.sections[0].id
        : neighbour(map, selection.section, direction)
    if (id === undefined) return
    selection.setSection(id)
    selection.reveal()
  }

  const hasSelection = () => selection.items.length > 0
  return [
    ...arrows(
      'extend',
      'Mod+',
      `Add a linked ${section}`,
      () => selection.section !== undefined,
      (way) => extendFrom(selection.section!, way),
    ),
    ...arrows(
      'go',
      'Alt+',
      `Select the next ${section}`,
      () => doc.level.map.sections.length > 0,
      goTo,
    ),
    ...arrows('nudge', '', 'Nudge', hasSelection, nudge(GRID)),
    ...arrows('shove', 'Shift+', 'Nudge further', hasSelection, nudge(5 * GRID)),
    ...(Object.keys(ALIGNMENTS) as Alignment[]).map((side) => ({
      id: `align-${side}`,
      label: `Align ${capitalised(side)}`,
      icon: ALIGNMENTS[side],
      enabled: hasAtLeast(2),
      run: () => doc.edit('Align', (level) => align(level, selection.items, side, carried)),
    })),
    ...(['x', 'y'] as const).map((axis) => ({
      id: `distribute-${axis}`,
      label: axis === 'x' ? 'Distribute Across' : 'Distribute Down',
      icon: axis === 'x' ? AlignHorizontalDistributeCenter : AlignVerticalDistributeCenter,
      enabled: hasAtLeast(3),
      run: () =>
        doc.edit('Distribute', (level) => distribute(level, selection.items, axis, carried)),
    })),
  ]
}
