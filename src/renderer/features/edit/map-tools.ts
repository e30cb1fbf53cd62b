import {
  Armchair,
  BrickWall,
  Circle,
  MousePointer2,
  Pentagon,
  Spline,
  Square,
  SquarePlus,
  Type,
} from '@lucide/vue'
import { propTool } from './props/prop-tool'
import { boxTool, polygonTool } from './rooms/room-tools'
import { labelTool } from './tools/label'
import { linkTool } from './tools/link'
import { sectionTool } from './tools/section'
import { selectTool } from './tools/select'
import type { ToolRow } from './tools/tool'
import { wallTool } from './tools/wall'

/** The tools that suit any map, for a ruleset to choose among. */
export const MAP_TOOLS = {
  select: { label: 'Select', key: 'V', icon: MousePointer2, create: selectTool },
  section: { label: 'Section', key: 'S', icon: SquarePlus, create: sectionTool },
  link: { label: 'Link', key: 'L', icon: Spline, create: linkTool },
  label: { label: 'Text', key: 'X', icon: Type, create: labelTool },
} satisfies Record<string, ToolRow>

const inPalette = { shows: 'overview', under: 'room' } as const

/** For a map that is indoors. All but the last share one button. */
export const ROOM_TOOLS: Record<string, ToolRow> = {
  room: {
    label: 'Room',
    key: 'R',
    icon: Square,
    create: () => boxTool('rectangle'),
    shows: 'overview',
  },
  ellipse: {
    label: 'Round Room',
    key: 'O',
    icon: Circle,
    create: () => boxTool('ellipse'),
    ...inPalette,
  },
  polygon: { label: 'Polygon Room', key: 'G', icon: Pentagon, create: polygonTool, ...inPalette },
  wall: { label: 'Wall', key: 'W', icon: BrickWall, create: wallTool, ...inPalette },
  prop: { label: 'Prop', key: 'P', icon: Armchair, create: propTool, shows: 'palette' },
}
