import type { Path } from '../format/path'
import type { Problem } from '../format/problem'
import type { AnyLevel, RulesetFormat } from '../level/ruleset'
import type { AnyTimeline, Recording } from '../play/play-rules'
import type { Adjustment, Direction } from './adjustments'
import { fewest, type Finding, type Weighed } from './finder'
import { RUNGS, stakesOf, type Ladder } from './ladder'
import type { Batch } from './runner'
import type { Share } from './statistics'
import type { AnyTally, Counts, Row } from './tally'
import type { Tension } from './tension'

/** A run of games. It is plain data, for a worker. The level must have nothing that blocks play. */
export interface Job<Level extends AnyLevel = AnyLevel, Bot extends string = string> {
  level: Level
  /** The party. Without it, every Hero. */
  heroes?: string[]
  bot: Bot
  seed: number
  /** For the practised bot. Without it, that plays as the standard one. */
  knowledge?: Knowledge
}

/** A job's games. The job holds what its bot had learned. */
export interface Result {
  job: Job
  tally: AnyTally
}

/** What a bot has learned of a level. It also serves on a slightly changed one, unless it is solved. */
export interface Knowledge {
  /** Differs wherever the memory does. */
  id: number
  /** Every position has been worked out, so no play is better. */
  isSolved: boolean
  memory: unknown
}

/** Practice so far. A worker adds a spell of several hundred games to it and sends it back, so that it can be shown or stopped. */
export interface Practice {
  best: Knowledge
  /** Of the best, in a few trial games. */
  score: Share
  /** How much of the practice is done, up to 1. */
  share: number
  /** The ruleset's own. */
  progress?: unknown
}

export interface WhatIf<Level = AnyLevel> {
  /** "Without Sniper 2". */
  premise: string
  path: Path
  /** How much it mattered in the run, among others of its kind. */
  use: number
  variant(): Level | undefined
}

/** How many games a run has, unless told otherwise. */
export const usualGames = ({ isSlow }: Pick<Analyst, 'isSlow'>): number => (isSlow ? 1000 : 10_000)

export type Obstacle = Pick<Problem, 'message' | 'path'>

/** Where things happen in a game that a person played. Sections go by their places in the map's list. */
export interface Scenes<Moment = AnyTimeline['moments'][number], Tally = AnyTally> {
  /** Where the player acted in that step, if anywhere, and where Heroes fell in it. */
  of(moment: Moment): { at?: number; fallen: number[] }
  /** The same falls, as the bots' games count them. */
  fallen(tally: Tally): Counts
  /** "Heroes defeated". */
  fallenText: string
}

/** What batches of games, their results and tuning know of a ruleset. */
export interface Analyst<Level extends AnyLevel = AnyLevel, Tally extends AnyTally = AnyTally> {
  /** A sentence on each, by name. */
  bots: Record<string, string> & { standard: string }
  /** Whether its games take so long that a run, and tuning, should play fewer. */
  isSlow?: boolean
  /** Those from whom a party is chosen. None, in a game without parties. */
  heroes(level: Level): string[]
  /** What makes the level impossible to play. */
  blockers(level: Level, heroes?: string[]): Obstacle[]
  /** Why a win rate would mean nothing, though the level can be played. */
  aimless?(level: Level): Obstacle | undefined
  /** Tuning proposes nothing that adds an error to these. */
  problems(level: Level): Problem[]
  /** Whether every game goes the same way on both, and its results read the same. */
  sameRules(a: Level, b: Level): boolean
  scenes: Scenes

  /** A game must depend only on the job and its own number. */
  playBatch(job: Job<Level>, batch: Batch): Tally
  /** One game of a run, played again with every roll recorded. */
  recordGame(job: Job<Level>, number: number): Recording
  /** Where there is a practised bot: its next spell of practice. The first starts from the job's knowledge. */
  practise?(job: Job<Level>, isBrief: boolean, sofar?: Practice): Practice

  findings(job: Job<Level>, tally: Tally): Weighed[]
  tension?(job: Job<Level>, tally: Tally): Tension
  /** A list for each kind of thing that might be taken away. */
  whatIfs(job: Job<Level>, tally: Tally): WhatIf<Level>[][]
  /** The adjustments in that direction, the likeliest to matter first. */
  adjustments(job: Job<Level>, tally: Tally, direction: Direction): Adjustment<Level>[]
  /** Those that move the win rate of the job's party, and leave some other sizes of party alone. */
  sizeAdjustments?(job: Job<Level>, tally: Tally, direction: Direction): Adjustment<Level>[]
  /** For the counts that are the ruleset's own. */
  csvRows(job: Job<Level>, tally: Tally): Row[]
}

export interface Analysable extends RulesetFormat {
  analyst: Analyst
}

/** What most needs saying of a run, given any other bots' results and what else has been found. */
export function findingsOf(
  analyst: Analyst,
  job: Job,
  tally: AnyTally,
  ladder: Ladder = {},
  more: Weighed[] = [],
): Finding[] {
  if (tally.games === 0) return []
  const stakes = stakesOf({ ...ladder, [job.bot]: tally })
  return fewest([...(stakes ? [stakes] : []), ...analyst.findings(job, tally), ...more])
}

/** The gravest findings from one headline bot's games, which are shown even beside the other's results. */
export function gravestOf(analyst: Analyst, { job, tally }: Result): Weighed[] {
  if (job.bot !== 'standard' && job.bot !== 'practised') return []
  const label = RUNGS[job.bot]
  // That nothing is at stake for one bot is no news beside the other's losses.
  return analyst
    .findings(job, tally)
    .filter(({ weight, topic }) => weight > 1 && topic && topic !== 'stakes')
    .map((it) => ({ ...it, text: `${label}: ${it.text}`, weight: 1 }))
}
