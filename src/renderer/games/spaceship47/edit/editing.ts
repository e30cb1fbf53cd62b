import { Crosshair, Hexagon, Users, Zap } from '@lucide/vue'
import { describeLink } from '@renderer/features/edit/describe'
import type { Editing } from '@renderer/features/edit/editing'
import ListTab from '@renderer/features/edit/panels/ListTab.vue'
import { linkTool } from '@renderer/features/edit/tools/link'
import { MAP_TOOLS, ROOM_TOOLS } from '@renderer/features/edit/map-tools'
import { keysText } from '@renderer/state/keys'
import { copyItems, MOVER, pasteItems } from '@shared/games/spaceship47/edits/clipboard'
import { duplicateEntry } from '@shared/games/spaceship47/edits/entries'
import * as names from '@shared/games/spaceship47/edits/names'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { CARDS } from '@shared/level/section-kit'
import { commands, difficultyField, spaceHandles } from './commands'
import { describeSection } from './describe'
import { OVERLAYS, useOverlays } from './overlays/overlays'
import { useSight } from './overlays/sight'
import EnemiesTab from './panels/EnemiesTab.vue'
import HeroesTab from './panels/HeroesTab.vue'
import LinkForm from './panels/LinkForm.vue'
import MapTab from './panels/MapTab.vue'
import MissionTab from './panels/MissionTab.vue'
import SectionForm from './panels/SectionForm.vue'
import WeaponsTab from './panels/WeaponsTab.vue'
import { pieces, tokens } from './pieces'
import { RECIPE_MENU } from './recipes/recipe-commands'
import { enemyTool } from './tools/enemy'
import { beamTool, startTool, targetsTool } from './tools/section-lists'

const TAB_OF: Record<string, string> = {
  map: 'map',
  heroes: 'heroes',
  allies: 'heroes',
  weapons: 'weapons',
  powers: 'weapons',
  statuses: 'weapons',
  enemyTypes: 'enemies',
}

const THREAT = 'Enemies in reach: damage to expect in a round'
const CAUSES = 'Solid arrows go to what this changes. Dashed arrows come from what triggers it.'

const { select, section, link, label } = MAP_TOOLS

export const SPACESHIP_47_EDITING: Editing<Level> = {
  edits: { ...names, copyItems, pasteItems, duplicateEntry },
  mover: MOVER,
  kit: CARDS,
  tools: {
    select,
    section,
    link: {
      ...link,
      create: () => linkTool('Then type a number to give the link a difficulty.'),
    },
    targets: { label: 'Targets', key: 'T', icon: Crosshair, create: targetsTool },
    beam: { label: 'Beam', key: 'B', icon: Zap, create: beamTool },
    enemy: { label: 'Enemy', key: 'E', icon: Hexagon, create: enemyTool, shows: 'palette' },
    start: { label: 'Start', key: 'H', icon: Users, create: startTool, shows: 'overview' },
    ...ROOM_TOOLS,
    label,
  },
  tabs: {
    map: { label: 'Map', body: MapTab },
    list: { label: 'List', body: ListTab },
    heroes: { label: 'Heroes', body: HeroesTab },
    weapons: { label: 'Weapons', body: WeaponsTab },
    enemies: { label: 'Enemies', body: EnemiesTab },
    mission: { label: 'Mission', body: MissionTab },
  },
  forms: { section: SectionForm, link: LinkForm },
  hints: {
    section: `Type a number to set its spaces. ${keysText('Mod')}+arrow adds the next section, linked. Double-click to name it.`,
    link: 'Type a number to set its Physique difficulty. Drag it to bend it.',
    empty: (hasTool) => [
      'Start with a section',
      `${hasTool ? 'Click' : 'Choose Section on the left, then click'} anywhere to add section A.`,
      'Then drag out of it to add the next one, already linked.',
    ],
  },
  commands,
  menu: {
    map: ['suggest-targets'],
    selection: [['place-enemy', 'start-here', 'link-selected'], ...RECIPE_MENU],
  },
  pieces,
  tokens,
  homeOf: ([key]) => ({ tab: TAB_OF[key] ?? 'mission', tool: key === 'start' ? key : undefined }),
  describeSection,
  describeLink: (_, link) => describeLink(link),
  overlays: {
    switches: OVERLAYS,
    note: () => (useOverlays().on.threat ? THREAT : useOverlays().hasCauses ? CAUSES : undefined),
    shapes: () => [...useSight().shapes, ...useOverlays().shapes],
  },
  handles: spaceHandles,
  linkField: difficultyField,
  stepBack: () => (useSight().isShown = false),
}
