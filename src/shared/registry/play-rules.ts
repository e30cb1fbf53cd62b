import { respelt } from '../format/references'
import { ESCAPE_PLAY } from '../games/escape/play/play-rules'
import { SMUGGLER_PLAY } from '../games/smuggler/play/play-rules'
import { SPACESHIP_47_PLAY } from '../games/spaceship47/play/play-rules'
import type { AnyLevel, RulesetId } from '../level/ruleset'
import type { PlayRules, Recording } from '../play/play-rules'

const PLAY_RULES: Record<RulesetId, PlayRules> = {
  spaceship47: SPACESHIP_47_PLAY,
  escape: ESCAPE_PLAY,
  smuggler: SMUGGLER_PLAY,
}

export const playRulesOf = ({ ruleset }: { ruleset: RulesetId }): PlayRules => PLAY_RULES[ruleset]

/** What keeps a level of any ruleset from being played. */
export const blockersOf = (level: AnyLevel, party?: readonly string[]) =>
  playRulesOf(level).blockers(level, party)

/** The game with each name spelt as `level` has it. That need not be the game's own copy. */
export function speltFor<Game extends Recording>(level: AnyLevel, game: Game): Game {
  const { references, names } = playRulesOf(level).glossaryOf(level)
  // What was carried in is matched exactly, as it was when the game was played.
  const own = (it: Game) => references(it).filter(({ path }) => path[0] !== 'carried')
  return respelt<Game, string>({ references: own, names }, game)
}
