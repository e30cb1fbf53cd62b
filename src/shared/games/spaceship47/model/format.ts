import { LIMITS } from '../../../base/limits'
import type { RulesetFormat } from '../../../level/ruleset'
import { savedGameSchema, type SavedGame } from './game-schema'
import { newLevel } from './presets'
import { wellSpelt } from './references'
import { levelSchema, RULESET, type Level } from './schema'

export const SPACESHIP_47_FORMAT: RulesetFormat<Level, SavedGame> = {
  id: RULESET,
  name: 'Spaceship 47',
  words: { level: 'level', section: 'section', link: 'link', round: 'round', deck: 'deck' },
  levelSchema,
  gameSchema: savedGameSchema,
  newLevel,
  wellSpelt,
  gameFormatOf: ({ actions }) => (actions.some((action) => action.do === 'pass') ? 2 : 1),
  measures: ({ heroes, allies, enemies, events }) => [
    [heroes.length, LIMITS.heroes, 'Heroes'],
    [allies.length, LIMITS.allies, 'allies'],
    [enemies.length, LIMITS.enemies, 'enemies'],
    [events.length, LIMITS.events, 'events'],
  ],
}
