import { LIMITS } from '../../../base/limits'
import type { RulesetFormat } from '../../../level/ruleset'
import { savedGameSchema, type SavedGame } from './game-schema'
import { newLevel } from './presets'
import { wellSpelt } from './references'
import { levelSchema, MOST_HEROES, MOST_PIECES, RULESET, type Level } from './schema'

export const ESCAPE_FORMAT: RulesetFormat<Level, SavedGame> = {
  id: RULESET,
  name: 'Escape',
  words: { level: 'level', section: 'space', link: 'link', round: 'turn', deck: 'deck' },
  levelSchema,
  gameSchema: savedGameSchema,
  newLevel,
  wellSpelt,
  formatOf: ({ houseRules }) => (houseRules?.fightAtShip ? 2 : 1),
  measures: ({ heroes, enemies, items, droids, blastDoors, computers }) => [
    [heroes.length, MOST_HEROES, 'Heroes'],
    [enemies.length, LIMITS.enemies, 'enemies'],
    [items.length, MOST_PIECES, 'items'],
    [droids.length, MOST_PIECES, 'droids'],
    [blastDoors.length, MOST_PIECES, 'blast doors'],
    [computers.length, MOST_PIECES, 'computers'],
  ],
}
