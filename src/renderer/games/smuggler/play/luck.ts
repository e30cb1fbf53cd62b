// When the game stops to ask about Luck. A roll that is kept unasked is undone with its cause.
import { decisionOf, phaseOf, type Game } from '@shared/games/smuggler/engine/game'
import { luckOptions, RULES, type GameTimeline } from '@shared/games/smuggler/engine/play'
import { Timeline } from '@shared/play/timeline'

export const ASKINGS = {
  matters: { label: 'When it matters', text: 'only if Luck would clearly help' },
  always: { label: 'Always', text: 'whenever Luck could change a result' },
  never: { label: 'Never', text: 'every roll stands' },
}
export type Asking = keyof typeof ASKINGS

/** In credits' worth. A smaller gain is not worth a circle that is gone for good. */
const LEAST_GAIN_PER_CIRCLE = 100

function matters(game: Game): boolean {
  const decision = decisionOf(game)
  if (decision?.at !== 'luck') return false
  const { roll } = decision
  // The goal may hang on these, whatever they are worth in credits.
  if (roll.for === 'table' && roll.table.endsWith('Run') && game.scenario.level.goal.run?.best)
    return true
  return luckOptions(game).some(
    ({ better, gain, shift }) =>
      better && (roll.for === 'repair' || gain >= LEAST_GAIN_PER_CIRCLE * Math.abs(shift)),
  )
}

export const isUnasked = (game: Game, asking: Asking) =>
  phaseOf(game) === 'luck' && (asking === 'never' || (asking === 'matters' && !matters(game)))

const rulesFor = (asking: Asking): typeof RULES => ({
  ...RULES,
  followUp: (game) => (isUnasked(game, asking) ? { do: 'keep' } : RULES.followUp(game)),
})

/** The same game, which from here on asks only so often. */
export const asked = ({ moments, position }: GameTimeline, asking: Asking): GameTimeline =>
  new Timeline(rulesFor(asking), moments, position)

/** A saved game does not say which rolls were kept unasked, so they are found again. */
export function folded({ moments, position }: GameTimeline, asking: Asking): GameTimeline {
  const marked = moments.map((moment, step) =>
    moment.action?.do === 'keep' && isUnasked(moments[step - 1].game, asking)
      ? { ...moment, automatic: true }
      : moment,
  )
  return new Timeline(rulesFor(asking), marked, position)
}
