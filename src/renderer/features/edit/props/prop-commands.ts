import { Armchair, ImagePlus, RotateCcw, RotateCw } from '@lucide/vue'
import { useCamera } from '@renderer/canvas/camera'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { centreOf } from '@shared/base/geometry'
import { lookOf, withLook } from '@shared/drawing/look'
import { fittedProp, frameOf, sizeOf } from '@shared/drawing/props/draw-prop'
import { EditError, setField } from '@shared/format/edits'
import { furnish, roomsOf } from '@shared/level/furnishing/furnish'
import { idsOf, type Item } from '@shared/map/items'
import type { Prop } from '@shared/map/schema'
import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { editDeck, hasRooms } from '../rooms/room-commands'
import { useSelection } from '../selection'
import { snap } from '../snap'
import { usePropPalette } from './prop-palette'

const [TURN, GROWTH] = [15, 1.1]

/** Gives a prop other measures, about its centre. */
export function changedProp(prop: Prop, change: Partial<Prop>): Prop {
  return fittedProp(prop, frameOf({ ...prop, ...change }))
}

/** The rooms of those items, or else the whole map. */
function furnishRooms(items?: readonly Item[]): void {
  const doc = useDocument()
  const level = withLook(doc.level, lookOf(doc.level.map) === 'diagram' ? 'deck' : undefined)
  const drawing = doc.ruleset.drawing.drawLevel(level)
  if (!drawing.deck)
    throw new EditError(
      'The background picture takes the deck’s place, so there are no rooms to furnish.',
    )
  const furnished = furnish(level, drawing, items && roomsOf(drawing.deck, items))
  if (furnished === level)
    return void useNotices().tell(
      'There is nothing to add: it is furnished already, or has no free floor.',
    )
  const selection = useSelection()
  // The numbers of the props may change.
  selection.items = selection.items.filter(({ kind }) => kind !== 'prop')
  editDeck('Furnish', () => furnished)
}

export function propCommands(): Command[] {
  if (!hasRooms()) return []
  const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]
  const chosen = () => idsOf(selection.items, 'prop')

  /** A command that changes each selected prop. */
  const changing = (
    id: string,
    label: string,
    key: string,
    change: (prop: Prop) => Partial<Prop>,
  ): Command => ({
    id,
    label,
    keys: [key],
    enabled: () => chosen().size > 0,
    run() {
      const ids = chosen()
      const props = doc.level.map.props!.map((it, at) =>
        ids.has(at) ? changedProp(it, change(it)) : it,
      )
      doc.edit('Resize or turn prop', (level) => setField(level, ['map', 'props'], props))
    },
  })
  const turned =
    (by: number) =>
    ({ rotation = 0 }: Prop) => ({ rotation: rotation + by })
  const scaled = (by: number) => (prop: Prop) => {
    const { width, height } = sizeOf(prop)
    return { width: width * by, height: height * by }
  }

  /** Where the context menu was opened, or beside what is selected, or in the middle of the view. */
  function addProp(): void {
    const beside = selection.only && useDrawn().boundsOf(selection.only)
    const point = beside
      ? { x: beside.x + beside.width + 10, y: centreOf(beside).y }
      : centreOf(useCamera().seen)
    usePropPalette().place(snap({ point: editor.menuPoint ?? point, alt: false }).point)
    selection.reveal()
  }

  return [
    { id: 'add-prop', label: 'Add a Prop', keys: ['Shift+Enter'], run: addProp },
    {
      id: 'picture-prop',
      label: 'Picture as a Prop…',
      icon: ImagePlus,
      async run() {
        await usePropPalette().addPicture()
        editor.take('prop')
      },
    },
    { ...changing('prop-turn-left', 'Turn Left', ',', turned(-TURN)), icon: RotateCcw },
    { ...changing('prop-turn-right', 'Turn Right', '.', turned(TURN)), icon: RotateCw },
    changing('prop-shrink', 'Make Smaller', '[', scaled(1 / GROWTH)),
    changing('prop-grow', 'Make Larger', ']', scaled(GROWTH)),
    {
      id: 'furnish',
      label: 'Furnish',
      icon: Armchair,
      enabled: () => selection.items.some(({ kind }) => kind === 'room' || kind === 'section'),
      run: () => furnishRooms(selection.items),
    },
    {
      id: 'map-furnish',
      label: 'Furnish Every Room',
      icon: Armchair,
      enabled: () => doc.level.map.sections.length > 0,
      run: () => furnishRooms(),
    },
  ]
}
