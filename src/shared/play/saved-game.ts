import type { AnyLevel, AnySavedGame, Rulesets } from '../level/ruleset'
import { withoutBackground, writeGame } from './game-file'
import type { AnyTimeline, PlayRules } from './play-rules'

/** Step 0 is the set-up. */
export const noteAt = (saved: AnySavedGame, step: number): string | undefined =>
  step === 0 ? saved.note : saved.actions[step - 1].note

/** The game's file. Its level's picture has no part in play. */
export const gameFile = (rulesets: Rulesets, saved: AnySavedGame): string =>
  writeGame(rulesets, { ...saved, level: saved.level && withoutBackground(saved.level) })

/** The log up to the timeline's present step, with the game's notes. */
export function logOf(rules: PlayRules, saved: AnySavedGame, timeline: AnyTimeline): string {
  const steps = timeline.past.map(({ game, events }, step) => {
    const note = noteAt(saved, step)
    return rules.logText(game, events) + (note ? `    Note: ${note}\n` : '')
  })
  const abandoned = (saved.abandonedNotes ?? []).map(
    ({ step, text }) => `Note on step ${step} of an abandoned line: ${text}\n`,
  )
  return [...steps, ...abandoned].join('')
}

/** Why the game cannot be replayed on that level at all, if it cannot. */
export function rulesetClash(
  rulesets: Rulesets,
  saved: AnySavedGame,
  level: AnyLevel,
  called: string,
) {
  if (saved.ruleset === level.ruleset) return undefined
  return `This is a game of ${rulesets[saved.ruleset].name}, but ${called} is for ${rulesets[level.ruleset].name}.`
}
