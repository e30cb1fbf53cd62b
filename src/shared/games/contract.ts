import type { Cast } from '../campaign/cast'
import type { Checks } from '../level/review'
import type { Drawing, RulesetFormat } from '../level/ruleset'
import type { PlayRules } from '../play/play-rules'
import type { Printing } from '../print/printing'
import type { Analyst } from '../simulation/analyst'

/**
 * All that a game provides, short of a window. It begins with its format: its name, its words for
 * things, its files' schemas and a new level. Each layer declares the part that it needs, and is
 * handed that. `renderer/games/contract.ts` adds the tools and panels.
 */
export interface Ruleset extends RulesetFormat {
  /** A level as shapes, for the canvas and the page. */
  drawing: Drawing
  /** A level's problems. */
  checks: Checks
  /** How a game starts, is logged, and is carried on in a campaign. */
  play: PlayRules
  /** Its bots, their tallies and findings, and what tuning may change. */
  analyst: Analyst
  /** Its sheet, rules reference and cut-outs. */
  printing: Printing
  /** Its Heroes, weapons and the like as a table, if its levels have such things to share. */
  cast?: Cast
}
