import { BrickWall, MousePointer2, Spline, SquarePlus, Type } from '@lucide/vue'
import { labelTool } from './label'
import { linkTool } from './link'
import { sectionTool } from './section'
import { selectTool } from './select'
import type { ToolRow } from './tool'
import { wallTool } from './wall'

/** The tools that suit any map, for a ruleset to choose among. */
export const MAP_TOOLS = {
  select: { label: 'Select', key: 'V', icon: MousePointer2, create: selectTool },
  section: { label: 'Section', key: 'S', icon: SquarePlus, create: sectionTool },
  link: { label: 'Link', key: 'L', icon: Spline, create: linkTool },
  wall: { label: 'Wall', key: 'W', icon: BrickWall, create: wallTool, shows: 'overview' },
  label: { label: 'Text', key: 'X', icon: Type, create: labelTool },
} satisfies Record<string, ToolRow>
