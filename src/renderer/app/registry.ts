import type { EditorRuleset } from '@renderer/games/contract'
import { ESCAPE } from '@renderer/games/escape'
import { SMUGGLER } from '@renderer/games/smuggler'
import { SPACESHIP_47 } from '@renderer/games/spaceship47'
import type { Rulesets } from '@shared/level/ruleset'

export const RULESETS: Rulesets<EditorRuleset> = {
  spaceship47: SPACESHIP_47,
  escape: ESCAPE,
  smuggler: SMUGGLER,
}

/** A level is of the first game unless another is asked for. */
export const [USUAL_RULESET, ...OTHER_RULESETS] = Object.values(RULESETS)

/** What the start screen says of each of the other games. */
export const SUMMARIES: Record<string, string> = {
  escape: 'A dash across a space station, for a child and a parent.',
  smuggler: 'Dan Verssen’s solitaire game of trade among the stars.',
}
