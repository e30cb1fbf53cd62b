import { setField } from '../../../format/edits'
import { mostFirst } from '../../../simulation/adjustments'
import type { WhatIf } from '../../../simulation/analyst'
import { removeEntry } from '../edits/names'
import type { Level } from '../model/schema'
import { systemName } from '../model/words'
import type { Tally } from './tally'

/** Each is another run of slow games, so there are few. */
const MOST_OF_A_KIND = 1
/** What is met in fewer of the games than this cannot move the win rate enough to show. */
const LEAST_SHARE = 0.2

export function whatIfsOf(level: Level, { aboard, visited, games }: Tally): WhatIf<Level>[][] {
  const crew = level.crew.map(({ name }, at) => ({
    premise: `Without ${name},`,
    path: ['crew', at],
    use: aboard[at],
    variant: () => removeEntry(level, ['crew', at]).level,
  }))
  const blockades = level.map.sections.map((system, at) => ({
    premise: `Without the blockade at ${systemName(system)},`,
    path: ['map', 'sections', at],
    use: system.blockade ? visited[at] : 0,
    variant: () => setField(level, ['map', 'sections', at, 'blockade'], undefined),
  }))
  return [crew, blockades].map((kind: WhatIf<Level>[]) =>
    mostFirst(kind.filter(({ use }) => use >= LEAST_SHARE * games)).slice(0, MOST_OF_A_KIND),
  )
}
