import { LIMITS } from '../../../base/limits'
import type { RulesetFormat } from '../../../level/ruleset'
import { formatOf, gameFormatOf } from './format-2'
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
  formatOf,
  gameFormatOf,
  measures: ({ heroes, allies, enemies, events, statuses = [], terrain = [], powers = [] }) => [
    [heroes.length, LIMITS.heroes, 'Heroes'],
    [allies.length, LIMITS.allies, 'allies'],
    [enemies.length, LIMITS.enemies, 'enemies'],
    [events.length, LIMITS.events, 'events'],
    [statuses.length, LIMITS.statuses, 'statuses'],
    [terrain.length, LIMITS.terrain, 'terrains'],
    [powers.length, LIMITS.powers, 'powers'],
  ],
}
