import { withoutBackground } from '../level/game-file'
import { FORMAT } from '../level/validate'
import { playRulesOf } from '../rulesets/play-rules'
import type { AnyLevel, AnySavedGame } from '../rulesets/ruleset'
import { rulesetOf } from '../rulesets/rulesets'
import type { AnyTimeline, SetUp } from './play-rules'

/** A game with what it was started from. */
export interface Played extends SetUp {
  level: AnyLevel
  timeline: AnyTimeline
  /** On the set-up, which has no action to hold it. */
  note?: string
}

/** The whole game, also the steps that have been wound back, with a copy of its level. */
export function savedGameOf({ level, timeline, carried, ...opening }: Played): AnySavedGame {
  return {
    format: FORMAT,
    ruleset: level.ruleset,
    ...opening,
    ...(carried !== undefined && { carried }),
    actions: timeline.at(Infinity).actions,
    level: withoutBackground(level),
  }
}

/** The log up to the present step, with its notes. */
export function logOf({ level, timeline, note: openingNote }: Played): string {
  const steps = timeline.past.map(({ action, game, happenings }) => {
    const note = action ? action.note : openingNote
    return playRulesOf(level).logText(game, happenings) + (note ? `    Note: ${note}\n` : '')
  })
  return steps.join('')
}

export const gameText = (played: Played): string =>
  `${played.level.title}, seed ${played.seed}\n${logOf(played)}`

/** Why the game cannot be replayed on that level at all, if it cannot. */
export function rulesetClash(saved: AnySavedGame, level: AnyLevel, called: string) {
  if (saved.ruleset === level.ruleset) return undefined
  return `This is a game of ${rulesetOf(saved).name}, but ${called} is for ${rulesetOf(level).name}.`
}
