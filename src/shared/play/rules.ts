export type Outcome = 'playing' | 'won' | 'lost'

/** An action that the rules do not allow. Its message is the reason, fit to show to a player. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** All that a timeline or a replay knows of a ruleset. */
export interface GameRules<Game, Action, GameEvent> {
  copy(game: Game): Game
  /**
   * Changes `game`, and returns the action with every roll recorded.
   * @throws Refusal, after which `game` is of no further use.
   */
  perform(game: Game, action: Action, listener: (event: GameEvent) => void): Action
  /** The action that follows by itself, when the players have nothing left to decide. */
  followUp(game: Game): Action | undefined
}

export interface LogLine<Roll> {
  /** A `detail` belongs to the line before it; a `story` is the level's own text. */
  role: keyof typeof INDENT
  text: string
  roll?: Roll
}

const INDENT = { round: '', phase: '  ', line: '    ', detail: '      ', story: '      ', end: '' }

/** A log as plain text, with each roll in a ruleset's own words. */
export const plainLog = <Roll>(lines: readonly LogLine<Roll>[], rollText: (roll: Roll) => string) =>
  lines
    .map(({ role, text, roll }) => `${INDENT[role]}${text}${roll ? ` [${rollText(roll)}]` : ''}\n`)
    .join('')
