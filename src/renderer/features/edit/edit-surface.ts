import { captionsInView } from '@renderer/canvas/captions'
import { pixels } from '@renderer/canvas/highlights'
import { idsAt, nodeFor } from '@renderer/canvas/hit'
import type { Pointer, Surface } from '@renderer/canvas/surface'
import { keysText } from '@renderer/state/keys'
import { usePending } from '@renderer/state/pending'
import { around } from '@shared/base/geometry'
import { memoize } from '@shared/base/memoize'
import { figuresOf } from '@shared/drawing/map-drawing'
import type { Figure } from '@shared/drawing/shapes'
import { computed } from 'vue'
import { useDrawn } from './drawn'
import { editing, words } from './editing'
import { useEditor } from './editor'
import { handles, RADIUS } from './handles'
import { markItem } from './marks'
import { useSelection } from './selection'
import { selectionBox } from './selection-box'
import type { Handle } from './tools/tool'

const CLIPBOARD = ['cut', 'copy', 'paste', 'duplicate', 'delete']

/** A deck may hide a wall that the designer drew, which must still be there to select. */
const guideFor = memoize(({ bounds, path = [] }: Figure): Figure => ({
  bounds,
  shapes: [{ kind: 'line', points: path, stroke: 'wall', weight: 0.8, dash: [3, 3], opacity: 0.6 }],
}))

export function editSurface(): Surface {
  const [drawn, editor, selection] = [useDrawn(), useEditor(), useSelection()]
  const shownHandles = computed(() =>
    editor.tool.hasHandles && !editor.sketch.length ? handles() : [],
  )
  const box = computed(() => (editor.tool.hasHandles ? selectionBox() : undefined))
  const handleAt = (pointer: Pointer | undefined): Handle | undefined =>
    shownHandles.value[idsAt(pointer, 'handle').at(-1) ?? -1]
  const handle = computed(() =>
    idsAt(editor.pointer, 'anchor').length > 0 ? box.value : handleAt(editor.pointer),
  )
  const hovering = () => (usePending().dragging || handle.value ? undefined : editor.pointer)

  const roomsWithNoFloor = () =>
    drawn.map.rooms.filter((_, index) => !drawn.map.deck?.rooms[index].floor.length)

  const clearOfHandles = () => ({
    taken: shownHandles.value.map(({ point }) => around(point, pixels(2 * RADIUS))),
  })

  function press(pointer: Pointer) {
    editor.menuPoint = undefined
    const grabbed = handleAt(pointer)
    return grabbed ? grabbed.press() : editor.tool.press(pointer)
  }

  function menu(): string[][] {
    const point = (editor.menuPoint = editor.pointer?.point)
    const room = point && drawn.roomAt(point)
    const item = drawn.itemAt(editor.pointer) ?? (room && selection.has(room) ? room : undefined)
    if (point && !(item && selection.has(item))) selection.set(item ? [item] : [])
    if (selection.items.length === 0) {
      return [
        ['add-section', 'add-room', 'add-prop', 'paste', 'select-all'],
        [...editing().menu.map, 'reletter', 'background'],
        ['zoom-fit'],
      ]
    }
    return [
      ...editing().menu.selection,
      ['hall-', 'furnish'],
      ['prop-'],
      ['state-'],
      ['one-way', 'straighten'],
      ['align-'],
      ['distribute-'],
      CLIPBOARD,
    ]
  }

  return {
    figures: () =>
      figuresOf({
        ...drawn.map,
        captions: captionsInView(drawn.map, clearOfHandles) ?? drawn.map.captions,
      }).concat(
        drawn.map.deck?.walls.length ? drawn.map.walls.map(guideFor) : [],
        roomsWithNoFloor(),
      ),
    areas: drawn.areas,
    tokens: () =>
      drawn.tokens.map(({ centre, radius, draw }, id) =>
        nodeFor({ kind: 'token', id }, { kind: 'circle', ...centre, radius }, draw(centre)),
      ),
    overlay: () => [
      ...editor.tool.overlay(hovering()),
      // A box with grips is mark enough, but for a room, which need not fill it.
      ...selection.items.flatMap((item) =>
        box.value?.transform && item.kind !== 'room' ? [] : markItem(item),
      ),
      // Over the outlines, which would strike through their words.
      ...(editing().overlays?.shapes() ?? []),
    ],
    handles: () =>
      shownHandles.value.map(({ point, shapes }, id) => ({
        ...nodeFor(
          { kind: 'handle', id },
          { kind: 'circle', ...point, radius: pixels(RADIUS + 1) },
        ),
        shapes,
      })),
    preview: () => editor.sketch,
    selectionBox: () => box.value,
    hasGrid: () => true,
    cursor: () =>
      handle.value ? 'pointer' : editor.pointer ? editor.tool.cursor(editor.pointer) : 'default',
    hint: () => handle.value?.hint ?? editor.tool.hint(hovering()),
    hover(pointer) {
      editor.pointer = pointer
      if (pointer && !document.querySelector('[role=menu]')) editor.menuPoint = undefined
    },
    press,
    menu,
  }
}

/** What to press on the map. The other tools, and picking, have hints of their own. */
export function keysHint(): string | undefined {
  const [{ picker, toolId }, { section }] = [useEditor(), words()]
  if (picker || !['select', 'section'].includes(toolId)) return undefined
  return useSelection().section === undefined
    ? `A adds a ${section}. Alt+arrow selects one. F6 goes to the panel. F1 lists the keys.`
    : `${keysText('Mod')}+arrow adds a linked ${section}. Shift+F10 offers more. F6 goes to the panel.`
}
