import { Backpack, DoorClosed, Hexagon, MapPin, Route } from '@lucide/vue'
import type { Editing } from '@renderer/features/edit/editing'
import ListTab from '@renderer/features/edit/panels/ListTab.vue'
import type { ToolRow } from '@renderer/features/edit/tools/tool'
import { MAP_TOOLS, ROOM_TOOLS } from '@renderer/features/edit/map-tools'
import { keysText } from '@renderer/state/keys'
import type { Path } from '@shared/format/path'
import { spaceLabels } from '@shared/games/escape/drawing/map'
import { LANDMARKS } from '@shared/games/escape/drawing/signs'
import { copyItems, MOVER, pasteItems } from '@shared/games/escape/edits/clipboard'
import { SPACES } from '@shared/games/escape/edits/corridor'
import * as names from '@shared/games/escape/edits/names'
import type { Level } from '@shared/games/escape/model/schema'
import { commands } from './commands'
import { corridorTool } from './corridor-tool'
import { describeLink, describeSection } from './describe'
import { useFights } from './fights'
import LinkForm from './panels/LinkForm.vue'
import MapTab from './panels/MapTab.vue'
import PiecesTab from './panels/PiecesTab.vue'
import RulesTab from './panels/RulesTab.vue'
import SpaceForm from './panels/SpaceForm.vue'
import { pieces, tokens } from './pieces'
import { placingTool } from './placing'
import type { Shelf } from './stock'

/** What the level lacks leads to the tool that places it. */
function homeOf([key]: Path) {
  if (key in LANDMARKS) return { tab: 'map', tool: 'landmark' }
  if (key === 'hangarDoor' || key === 'blastDoors') return { tab: 'map', tool: 'door' }
  if (key === 'items' || key === 'droids') return { tab: 'map', tool: 'item' }
  return {
    tab: key === 'map' ? 'map' : key === 'enemies' || key === 'computers' ? 'pieces' : 'rules',
  }
}

const { select, link, label } = MAP_TOOLS
const placing = (shelf: Shelf, row: Omit<ToolRow, 'create'>): ToolRow => ({
  ...row,
  create: () => placingTool(shelf),
  shows: 'palette',
})

export const ESCAPE_EDITING: Editing<Level> = {
  edits: { ...names, copyItems, pasteItems },
  mover: MOVER,
  kit: SPACES,
  tools: {
    select,
    section: { label: 'Corridor', key: 'S', icon: Route, create: corridorTool },
    link,
    ...ROOM_TOOLS,
    door: placing('door', { label: 'Door', key: 'D', icon: DoorClosed }),
    landmark: placing('landmark', { label: 'Places', key: 'H', icon: MapPin }),
    enemy: placing('enemy', { label: 'Enemy', key: 'E', icon: Hexagon }),
    item: placing('item', { label: 'Item', key: 'I', icon: Backpack }),
    label,
  },
  tabs: {
    map: { label: 'Map', body: MapTab },
    list: { label: 'List', body: ListTab },
    pieces: { label: 'Pieces', body: PiecesTab },
    rules: { label: 'Heroes and rules', body: RulesTab },
  },
  forms: { section: SpaceForm, link: LinkForm },
  hints: {
    section: `${keysText('Mod')}+arrow adds the next space, linked. Double-click to name it.`,
    link: 'Choose its door in the panel. Drag it to bend it.',
    empty: (hasTool) => [
      'Start with a corridor',
      `${hasTool ? 'Drag' : 'Choose Corridor on the left, then drag'} anywhere to lay a line of linked spaces.`,
      'Then drag out of any space to branch off.',
    ],
  },
  commands,
  menu: { map: ['map-wall-in'], selection: [['place-', 'link-selected']] },
  pieces,
  tokens,
  tokenTags: spaceLabels,
  homeOf,
  describeSection,
  describeLink,
  overlays: {
    switches: { fights: { label: 'Where fights start' } },
    note: () => useFights().note,
    shapes: () => useFights().shapes,
  },
}
