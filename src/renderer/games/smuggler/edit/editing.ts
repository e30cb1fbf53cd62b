import { Orbit, TriangleAlert } from '@lucide/vue'
import type { Editing } from '@renderer/features/edit/editing'
import ListTab from '@renderer/features/edit/panels/ListTab.vue'
import { sectionTool } from '@renderer/features/edit/tools/section'
import { MAP_TOOLS } from '@renderer/features/edit/map-tools'
import { keysText } from '@renderer/state/keys'
import type { Path } from '@shared/format/path'
import { copyItems, MOVER, pasteItems } from '@shared/games/smuggler/edits/clipboard'
import * as names from '@shared/games/smuggler/edits/names'
import { SYSTEMS } from '@shared/games/smuggler/edits/systems'
import type { Level } from '@shared/games/smuggler/model/schema'
import { describeLink, describeSection } from './describe'
import CrewTab from './panels/CrewTab.vue'
import LaneForm from './panels/LaneForm.vue'
import MapTab from './panels/MapTab.vue'
import ScenarioTab from './panels/ScenarioTab.vue'
import ShipTab from './panels/ShipTab.vue'
import SystemForm from './panels/SystemForm.vue'
import TablesTab from './panels/TablesTab.vue'
import { usePlacing } from './placing'

const TAB_OF: Record<string, string> = {
  map: 'map',
  crew: 'crew',
  sheet: 'crew',
  components: 'ship',
  costs: 'ship',
  rolls: 'ship',
  tables: 'tables',
}

const homeOf = ([key]: Path) => ({ tab: TAB_OF[key] ?? 'scenario' })

const { select, link, label } = MAP_TOOLS
const placing = { create: sectionTool, shows: 'palette' } as const

export const SMUGGLER_EDITING: Editing<Level> = {
  edits: { ...names, copyItems, pasteItems },
  mover: MOVER,
  kit: {
    ...SYSTEMS,
    get fields() {
      return usePlacing().fields
    },
  },
  tools: {
    select,
    section: { label: 'System', key: 'S', icon: Orbit, ...placing },
    hazard: { label: 'Hazard', key: 'H', icon: TriangleAlert, ...placing },
    link: { ...link, label: 'Lane' },
    label,
  },
  tabs: {
    map: { label: 'Map', body: MapTab },
    list: { label: 'List', body: ListTab },
    scenario: { label: 'Scenario', body: ScenarioTab },
    crew: { label: 'Crew', body: CrewTab },
    ship: { label: 'Ship', body: ShipTab },
    tables: { label: 'Tables', body: TablesTab },
  },
  forms: { section: SystemForm, link: LaneForm },
  hints: {
    section: `${keysText('Mod')}+arrow adds the next system, with a lane. Double-click to name it.`,
    link: 'Drag the lane to bend it.',
    empty: (hasTool) => [
      'Start with a system',
      `${hasTool ? 'Click' : 'Choose System on the left, then click'} anywhere to add one.`,
      'Then drag out of it to add the next, with a lane between them.',
    ],
  },
  linksLabel: 'Lanes to',
  commands: () => [],
  menu: { map: [], selection: [['link-selected']] },
  pieces: () => [],
  tokens: () => [],
  homeOf,
  describeSection,
  describeLink,
}
