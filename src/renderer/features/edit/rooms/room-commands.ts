import { Group, Ungroup } from '@lucide/vue'
import { useCamera } from '@renderer/canvas/camera'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { around, boundsOf, centreOf, grown } from '@shared/base/geometry'
import { hasDeck } from '@shared/drawing/deck/deck'
import { lookOf, withLook } from '@shared/drawing/look'
import { cornersOf } from '@shared/drawing/shapes'
import { append, setField } from '@shared/format/edits'
import type { AnyLevel } from '@shared/level/ruleset'
import { idsOf } from '@shared/map/items'
import { leaveHalls, makeHall, mustBeSound, roomRound } from '@shared/map/room-edits'
import { nameSection } from '@shared/map/room-names'
import { hallSections } from '@shared/map/rooms'
import type { Room } from '@shared/map/schema'
import { useDrawn } from '../drawn'
import { editing, words } from '../editing'
import { useEditor } from '../editor'
import { useSelection } from '../selection'
import { snap } from '../snap'

/** In millimetres: a new room, and the floor that it leaves round the sections that it is put about. */
const [WIDTH, HEIGHT, MARGIN] = [180, 130, 25]

export const hasRooms = (): boolean => 'room' in editing().tools

/** Not where a background picture takes the deck's place. */
export const canBeFurnished = (): boolean =>
  hasRooms() && hasDeck(withLook(useDocument().level, 'deck').map)

/** An edit that a diagram would not show. It makes a diagram a deck in the same step. */
export function editDeck(label: string, change: (level: AnyLevel) => AnyLevel): void {
  const doc = useDocument()
  const wasDiagram = lookOf(doc.level.map) === 'diagram'
  doc.edit(label, (level) => withLook(change(level), wasDiagram ? 'deck' : undefined))
  if (wasDiagram) doc.offerUndo('The map now has the Deck look, since a diagram shows no rooms.')
}

export function changeSectionName(at: number, text: string): void {
  const name = text.trim() ? text : undefined
  useDocument().edit(`Name ${words().section}`, (level) =>
    canBeFurnished()
      ? nameSection(level, at, name)
      : setField(level, ['map', 'sections', at, 'name'], name),
  )
}

const selectLastRoom = () =>
  useSelection().set([{ kind: 'room', id: useDocument().level.map.rooms!.length - 1 }])

/** @throws EditError if its outline makes no room. */
export function addRoom(room: Room): void {
  editDeck('Add room', (level) => append(level, ['map', 'rooms'], mustBeSound(room)))
  selectLastRoom()
}

export function roomCommands(): Command[] {
  if (!hasRooms()) return []
  const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]
  const chosen = () => idsOf(selection.carried, 'section')

  /** Round the selected sections, or else where the context menu was opened or in the middle of the view. */
  function addRectangle(): void {
    const cards = [...selection.sections].map((id) => useDrawn().map.cardOf.get(id)!.bounds)
    const area =
      cards.length > 0
        ? grown(boundsOf(cards), MARGIN)
        : around(editor.menuPoint ?? centreOf(useCamera().seen), WIDTH, HEIGHT)
    const corners = cornersOf(area).map((point) => snap({ point, alt: false }).point)
    addRoom(roomRound('rectangle', corners))
    editor.take('select')
  }

  return [
    { id: 'add-room', label: 'Add a Room', run: addRectangle },
    {
      id: 'hall-make',
      label: 'Make One Hall',
      keys: ['Mod+G'],
      icon: Group,
      enabled: () => selection.items.length > 1 && chosen().size > 1,
      run() {
        const ids = chosen()
        editDeck('Make a hall', (level) => makeHall(level, ids))
        selectLastRoom()
      },
    },
    {
      id: 'hall-leave',
      label: 'Take Out of the Hall',
      keys: ['Mod+Shift+G'],
      icon: Ungroup,
      enabled() {
        const ids = chosen()
        return !!doc.level.map.rooms?.some((it) => hallSections(it).some((id) => ids.has(id)))
      },
      run() {
        const [ids, sections] = [chosen(), selection.carried.filter((it) => it.kind === 'section')]
        // The numbers of the rooms that are left may change.
        if (selection.items.some(({ kind }) => kind === 'room')) selection.set(sections)
        doc.edit('Take out of the hall', (level) => leaveHalls(level, ids))
      },
    },
  ]
}
