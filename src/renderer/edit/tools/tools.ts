import {
  BrickWall,
  Crosshair,
  Hexagon,
  MousePointer2,
  Spline,
  SquarePlus,
  Type,
  Users,
  Zap,
} from '@lucide/vue'
import { beamTool } from './beam'
import { enemyTool } from './enemy'
import { labelTool } from './label'
import { linkTool } from './link'
import { sectionTool } from './section'
import { selectTool } from './select'
import { startTool } from './start'
import { targetsTool } from './targets'
import { wallTool } from './wall'

export const TOOLS = {
  select: { label: 'Select', key: 'V', icon: MousePointer2, create: selectTool },
  section: { label: 'Section', key: 'S', icon: SquarePlus, create: sectionTool },
  link: { label: 'Link', key: 'L', icon: Spline, create: linkTool },
  targets: { label: 'Targets', key: 'T', icon: Crosshair, create: targetsTool },
  beam: { label: 'Beam', key: 'B', icon: Zap, create: beamTool },
  enemy: { label: 'Enemy', key: 'E', icon: Hexagon, create: enemyTool },
  start: { label: 'Start', key: 'H', icon: Users, create: startTool },
  wall: { label: 'Wall', key: 'W', icon: BrickWall, create: wallTool },
  label: { label: 'Text', key: 'X', icon: Type, create: labelTool },
}

export type ToolId = keyof typeof TOOLS
