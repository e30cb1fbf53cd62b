import type { Measure, RulesetFormat } from '../../../level/ruleset'
import { savedGameSchema, type SavedGame } from './game-schema'
import { newLevel } from './presets'
import { wellSpelt } from './references'
import { levelSchema, RULESET, type Level } from './schema'
import { TABLE_IDS } from './tables'
import { MOST } from './terms'

function measures({ crew, components, goal, rewards, tables }: Level): Measure[] {
  const rows = TABLE_IDS.map((id) => tables[id].rows)
  const effects = rows.flat().map(({ effects = [] }) => effects)
  const longest = (lists: unknown[][]) => Math.max(0, ...lists.map(({ length }) => length))
  return [
    [crew.length, MOST.crew, 'crew members'],
    [components.length, MOST.components, 'components'],
    [goal.deliveries?.length ?? 0, MOST.deliveries, 'deliveries'],
    [rewards.length, MOST.rewards, 'rewards'],
    [longest(rows), MOST.rows, 'rows in a table'],
    [longest(effects), MOST.effects, 'effects in a row'],
  ]
}

export const SMUGGLER_FORMAT: RulesetFormat<Level, SavedGame> = {
  id: RULESET,
  name: 'Smuggler',
  words: { level: 'scenario', section: 'system', link: 'lane', round: 'day', deck: 'star chart' },
  levelSchema,
  gameSchema: savedGameSchema,
  newLevel,
  wellSpelt,
  measures,
}
