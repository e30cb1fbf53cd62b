import { Random } from '../../../base/dice/random'
import { choicesOf, isReady, type Choice, type HeroChoice } from '../engine/choices'
import type { Game } from '../engine/game'
import { copyGame } from '../engine/copy'
import { apply } from '../engine/round'
import { isPurposeful, offerOf } from '../play/offers'
import { END_PHASE, type Bot } from './bot'

/** Each stage plays this many more games of every choice that is still in the running. */
const STAGES = [12, 20, 32, 64]
/** How many standard errors better a choice must look before it replaces the guide's. */
const CLEARLY = 2
const ROUNDS_AHEAD = 40
const MOST_CANDIDATES = 8

/** A Hero's choice, or its pass. */
type Candidate = HeroChoice | { do: 'pass'; hero: number }

/**
 * Tries each of a Hero's choices by letting `guide` play the game out many times, with dice of its
 * own. It keeps the guide's choice unless another is clearly better: chasing noise plays far worse.
 */
export function expertBot(guide: Bot): Bot {
  let random = Random.fromSeed(0)
  let passed = 0

  function outcomeOf(from: Game, candidate: Candidate, seed: number): number {
    const game = { ...copyGame(from), random: Random.fromSeed(seed) }
    const step = { game }
    if (candidate.do === 'pass') game.spent |= 1 << candidate.hero
    else apply(step, candidate)
    while (game.outcome === 'playing' && game.round < from.round + ROUNDS_AHEAD)
      apply(step, guide.decide(game))
    // Among wins, and among losses, a little credit goes to health kept and to harm done.
    const { creatures, heroCount } = game.mission
    const margin = creatures.reduce(
      (sum, { health }, it) => sum + ((it < heroCount ? 1 : -1) * game.health[it]) / health,
      0,
    )
    return Number(game.outcome === 'won') + (0.1 * margin) / creatures.length
  }

  function best(game: Game, usual: Candidate, others: Candidate[]): Candidate {
    let rivals = others.map((candidate) => ({ candidate, sum: 0, squares: 0, lead: 0 }))
    let games = 0
    for (const stage of STAGES) {
      for (let count = 0; count < stage && rivals.length > 0; count++, games++) {
        // Every choice meets the same dice, so that luck cancels out.
        const seed = random.below(2 ** 32)
        const usualOutcome = outcomeOf(game, usual, seed)
        for (const rival of rivals) {
          const difference = outcomeOf(game, rival.candidate, seed) - usualOutcome
          rival.sum += difference
          rival.squares += difference ** 2
        }
      }
      for (const rival of rivals)
        rival.lead = rival.sum / Math.sqrt(rival.squares - rival.sum ** 2 / games + 0.05)
      rivals = rivals
        .filter(({ lead }) => lead > (games > STAGES[0] ? 0.5 : 0))
        .sort((a, b) => b.lead - a.lead)
    }
    return rivals[0]?.lead > CLEARLY ? rivals[0].candidate : usual
  }

  return {
    begin(seed) {
      random = Random.fromSeed(seed)
      passed = 0
    },
    decide(real): Choice {
      for (;;) {
        const game = { ...real, spent: real.spent | passed }
        const guided = guide.decide(game)
        const hero =
          guided.do === 'end-phase'
            ? game.mission.heroes.findIndex((_, it) => isReady(game, it))
            : guided.hero
        if (hero < 0) {
          passed = 0
          return END_PHASE
        }
        const pass = { do: 'pass', hero } as const
        const usual = guided.do === 'end-phase' ? pass : guided
        const others = [
          pass,
          ...choicesOf(game, hero).filter((it) => isPurposeful(offerOf(game, it))),
        ]
          .filter((it) => JSON.stringify(it) !== JSON.stringify(usual))
          .slice(0, MOST_CANDIDATES)
        const chosen = best(game, usual, others)
        if (chosen.do !== 'pass') return chosen
        passed |= 1 << hero
      }
    },
  }
}
