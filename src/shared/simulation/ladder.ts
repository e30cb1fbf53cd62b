// What the bots' win rates, from the worst player to the best, say when read together.
import { capitalised, percent } from '../base/text'
import { LEAST_GAMES, outOf, type Weighed } from './finder'
import { rateOf, type Share } from './statistics'

/** Results on the same dice, by the name of the bot. */
export type Ladder = Partial<Record<string, Share>>

/** The bots of the ladder, and what the app calls them. */
export const RUNGS = { random: 'Random', standard: 'First try', practised: 'Practised' }

/** "51% to 88%", from a first try to practised play. One figure, if there is no other. */
export function rangeText(standard: Share, practised = standard): string {
  const rates = [rateOf(standard), rateOf(practised)].sort((a, b) => a - b)
  const [low, high] = rates.map(percent)
  return low === high ? low : `${low} to ${high}`
}

/** What to say beside a headline, for a game that has two figures or only one. */
export function caveat(hasTwo: boolean, isSolved = false): string {
  if (!hasTwo) return 'This game has one figure, from one bot. It is not a forecast for people.'
  const solved = isSolved ? 'Solved outright, so practised play is perfect. ' : ''
  return `${solved}Neither figure is a forecast for people.`
}

/** Good play that adds less than this to random play's win rate hardly matters. */
const LITTLE = 0.15
const MUCH = 0.7
const NEARLY_ALL = 0.9

/** Shares the games out: won however one plays, won by playing well, and lost even so. */
export function skillOrLuck({ random, standard, practised = standard }: Ladder) {
  if (!random || !standard || !practised) return undefined
  const [least, best] = [rateOf(random), Math.max(rateOf(standard), rateOf(practised))]
  const skill = Math.max(0, best - least)
  const verdicts: [holds: boolean, text: string][] = [
    [least >= NEARLY_ALL, 'Neither decides it: it is won however one plays.'],
    [best <= 1 - NEARLY_ALL, 'Neither decides it: it is lost however one plays.'],
    [skill < LITTLE, 'Luck decides it.'],
    [skill < MUCH, 'Skill and luck both count.'],
    [true, 'Skill decides it.'],
  ]
  return {
    skill,
    verdict: verdicts.find(([holds]) => holds)![1],
    detail: `Random play wins ${percent(least)} of games, and the best bot wins ${percent(best)}.`,
  }
}

/** At most one finding, since each would repeat another. */
export function stakesOf(ladder: Ladder): Weighed | undefined {
  const played = Object.entries(ladder).flatMap(([bot, share]) =>
    share && share.games >= LEAST_GAMES ? { bot, ...share } : [],
  )
  const [random, standard, practised] = Object.keys(RUNGS).map((name) =>
    played.find(({ bot }) => bot === name),
  )
  const sensible = played.filter((it) => it !== random)
  if (sensible.length === 0) return undefined
  const wins = played.map(({ bot, won, games }) => `${bot} bot: won ${outOf(won, games, 'game')}.`)
  const found = (weight: number, text: string): Weighed => ({
    text,
    evidence: wins.map(capitalised).join(' '),
    weight,
    topic: 'stakes',
  })
  const best = Math.max(...sensible.map(rateOf))

  if (played.every(({ won }) => won === 0))
    return found(
      2,
      `${practised ? 'Even the practised' : `The ${sensible[0].bot}`} bot never wins.`,
    )
  if (random && rateOf(random) >= NEARLY_ALL)
    return found(1.5, `Nothing is at stake: even random play wins ${percent(rateOf(random))}.`)
  if (standard && sensible.every(({ won, games }) => won === games))
    return found(0.9, 'It is never lost, even on a first try.')
  if (random && best > 1 - NEARLY_ALL && best - rateOf(random) < LITTLE)
    return found(1, 'Luck decides it: good play wins hardly more than random play.')
  if (standard && practised && rateOf(practised) - rateOf(standard) >= 0.3) {
    const [first, later] = [standard, practised].map((it) => percent(rateOf(it)))
    return found(0.85, `It has to be learned: a first try wins ${first}, and practice ${later}.`)
  }
  return undefined
}
