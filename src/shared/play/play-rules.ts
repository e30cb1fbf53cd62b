import type * as z from 'zod'
import type { Problem } from '../format/problem'
import { respelt, type Glossary } from '../format/references'
import type { AnyAction, AnyLevel, AnySavedGame, Drawing, RulesetFormat } from '../level/ruleset'
import { inOrder } from '../map/section-order'
import { Refusal, type Outcome } from './rules'
import type { Timeline } from './timeline'

/** What the games of every ruleset have. */
export interface AnyGame {
  outcome: Outcome
  /** Counted from 1, whatever the ruleset calls it. */
  round: number
}

export type AnyTimeline = Timeline<AnyGame, AnyAction, unknown>

/** All that a game starts from, besides its level. */
export interface SetUp {
  seed: number
  /** Without a list, all play. */
  heroes?: string[]
  /** What the last level of a campaign handed on. */
  carried?: unknown
  /** Results to use for whatever is rolled before the first action. */
  rolls?: string[]
}

/** A game as a file or a bot records it. */
export type Recording<Action = AnyAction> = Pick<AnySavedGame, keyof SetUp | 'sectionOrder'> & {
  actions: Action[]
}

/** What Play, campaigns and `s47 replay` know of a ruleset. */
export interface PlayRules<
  Level extends AnyLevel = AnyLevel,
  Game extends AnyGame = AnyGame,
  Action extends AnyAction = AnyAction,
  GameEvent = unknown,
> {
  /** Those from whom the party is chosen. None, where there is no such choice. */
  heroes(level: Level): string[]
  blockers(level: Level, party?: readonly string[]): Problem[]
  /** Only for a level with no blockers. @throws Refusal if the set-up's `rolls` do not fit. */
  start(level: Level, setUp: SetUp): Timeline<Game, Action, GameEvent>
  /** Where a recording names something in the level. */
  glossaryOf(level: Level): Glossary<Recording<Action>, string>
  /** The action with the faces that it threw, in a ruleset whose `rolls` hold only results. */
  withDice?(action: Action, events: readonly GameEvent[]): Action
  logText(game: Game, events: readonly GameEvent[]): string
  /** Ends "Still playing, …". */
  standing(game: Game): string
  /** As `s47 replay --json` prints it. */
  positionOf(game: Game): object
  /** Whether the action sets a position by hand, after which a win does not count. */
  isArranged?(action: Action): boolean
  /** What a won game hands on to a campaign's next level, as plain data. */
  carry?: { schema: z.ZodType; from(game: Game): unknown }
}

/** All of a game that a player needs, and so all that the playtester's page has. */
export interface Playable extends RulesetFormat {
  drawing: Drawing
  play: PlayRules
}

export const DEFAULT_SEED = 1

/** Plays a well-spelt recording for as long as it is legal. With no timeline, it cannot even begin. */
export function replayOn<
  Level extends AnyLevel,
  Game extends AnyGame,
  Action extends AnyAction,
  GameEvent,
>(
  rules: Pick<PlayRules<Level, Game, Action, GameEvent>, 'start'>,
  level: Level,
  { seed = DEFAULT_SEED, heroes, carried, rolls, sectionOrder, actions }: Recording<Action>,
) {
  try {
    return rules
      .start(inOrder(level, sectionOrder), { seed, heroes, carried, rolls })
      .replay(actions)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { timeline: undefined, stop: { number: 0, reason: error.message } }
  }
}

/** The game with each name spelt as `level` has it. That need not be the game's own copy. */
export function speltFor<Game extends Recording>(
  rules: PlayRules,
  level: AnyLevel,
  game: Game,
): Game {
  const { references, names } = rules.glossaryOf(level)
  // What was carried in is matched exactly, as it was when the game was played.
  const own = (it: Game) => references(it).filter(({ path }) => path[0] !== 'carried')
  return respelt<Game, string>({ references: own, names }, game)
}
