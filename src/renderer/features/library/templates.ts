import { bundledTemplate } from '@renderer/features/campaign/bundled'
import { useRulesets } from '@renderer/state/provided'
import type { AnyLevel } from '@shared/level/ruleset'

/** By the name of its file in `scenarios/templates`. */
const MISSIONS = {
  assault: 'Clear a gunboat of its crew before it fires.',
  rescue: 'Open a cell, and get the prisoner home.',
  'hold-out': 'Guard a beacon from three waves of attack.',
  boss: 'Bring down one giant that changes its tactics.',
}

interface Template {
  name: string
  summary: string
  level: AnyLevel
}

/** What a new level can start from: an empty map, and then the missions. Each is untitled. */
export function templates(): Template[] {
  const empty = Object.values(useRulesets())[0].newLevel()
  const missions = Object.entries(MISSIONS).map(([stem, summary]) => {
    const level = bundledTemplate(stem)
    return { name: level.title, summary, level: { ...level, title: empty.title } }
  })
  return [
    { name: 'Empty map', summary: 'Draw your own, with four Heroes ready.', level: empty },
    ...missions,
  ]
}
