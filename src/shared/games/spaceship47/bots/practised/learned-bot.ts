import { Random } from '../../../../base/dice/random'
import { choicesOf, isReady, type Choice, type HeroChoice } from '../../engine/choices'
import type { Game } from '../../engine/game'
import { affected } from '../../engine/heroes/attacks'
import { END_PHASE, type Bot } from '../bot'
import { Evaluator, MOMENTS, type Moment } from './evaluator'
import { Outcomes } from './outcomes'

/** Of a choice with more outcomes than this, such as a beam through a crowd, the rest are left out. */
const MOST_OUTCOMES = 81

export const momentOf = ({ phase }: Game): Moment =>
  phase === 'movement' ? MOMENTS.moved : MOMENTS.acted

const turnsOf = (game: Game, hero: number) => (isReady(game, hero) ? 1 + game.extra[hero] : 0)

/** Each Hero in turn makes the choice whose outcomes, by their chances, the evaluator likes best. */
export class LearnedBot implements Bot {
  readonly evaluator: Evaluator
  /** How readily it tries a choice that looks worse. Only practice raises it. */
  curiosity = 0
  /** Added up over a phase: how much it expected its best choices to gain. */
  expectedGain = 0
  private readonly outcomes: Outcomes
  /** For the choice after that, in a turn that the first has gained. */
  private readonly nextOutcomes: Outcomes
  private random = Random.fromSeed(0)
  /** A bit for each Hero who has chosen to do nothing this phase. */
  private passed = 0

  constructor(like: Game, weights: Float32Array) {
    this.evaluator = new Evaluator(like, weights)
    this.outcomes = new Outcomes(like)
    this.nextOutcomes = new Outcomes(like)
  }

  begin(seed: number): void {
    this.random = Random.fromSeed(seed)
    this.passed = 0
    this.evaluator.forget()
  }

  decide(game: Game): Choice {
    for (let hero; (hero = this.nextHero(game)) >= 0; this.passed |= 1 << hero) {
      const choice = this.choiceOf(game, hero)
      if (choice) return choice
    }
    this.passed = 0
    return END_PHASE
  }

  /** One whose way is filled by a friend who may yet leave goes after the others. */
  private nextHero(game: Game): number {
    let waiting = -1
    for (let hero = 0; hero < game.mission.heroCount; hero++) {
      if (!this.isToChoose(game, hero)) continue
      if (game.phase === 'action' || !this.isHeldUp(game, hero)) return hero
      if (waiting < 0) waiting = hero
    }
    return waiting
  }

  private isToChoose(game: Game, hero: number): boolean {
    return !(this.passed & (1 << hero)) && isReady(game, hero)
  }

  private isHeldUp(game: Game, hero: number): boolean {
    const { board, heroCount } = game.mission
    for (const { to } of game.routes.exits(game.section[hero])) {
      if (game.crowd[to] < board.spaces[to]) continue
      for (let friend = 0; friend < heroCount; friend++)
        if (game.section[friend] === to && this.isToChoose(game, friend)) return true
    }
    return false
  }

  private choiceOf(game: Game, hero: number): HeroChoice | undefined {
    const now = this.evaluator.settleOn(game, momentOf(game))
    // Values crowd together near 0 and 1.
    const spread = this.curiosity * Math.max(0.03, now * (1 - now))
    let chosen: HeroChoice | undefined
    let [best, bestAtOnce, topScore] = [now, now, now + this.whim(spread)]
    for (const choice of choicesOf(game, hero)) {
      if (isHarmlessToEnemies(game, choice)) continue
      const atOnce = this.valueAfter(game, choice, this.outcomes)
      const value = choice.do === 'power' ? atOnce + this.worthOfTurnsGained(game, choice) : atOnce
      const score = value + this.whim(spread)
      if (value > best) [best, bestAtOnce] = [value, atOnce]
      if (score <= topScore) continue
      topScore = score
      chosen = choice
    }
    this.expectedGain += bestAtOnce - now
    return chosen
  }

  private whim(spread: number): number {
    return spread && -spread * Math.log((this.random.below(2 ** 16) + 1) / 2 ** 16)
  }

  /** A position is judged as if the phase were over, so each turn gained adds what its best choice would. */
  private worthOfTurnsGained(game: Game, choice: HeroChoice): number {
    const { outcomes, evaluator } = this
    let [worth, count] = [0, 0]
    outcomes.first(game, choice)
    do {
      const after = outcomes.game
      for (let hero = 0; hero < game.mission.heroCount; hero++) {
        const gained = turnsOf(after, hero) - turnsOf(game, hero) + Number(hero === choice.hero)
        if (gained <= 0) continue
        const now = evaluator.valueOf(after, momentOf(game))
        let best = now
        for (const next of choicesOf(after, hero))
          best = Math.max(best, this.valueAfter(after, next, this.nextOutcomes))
        worth += outcomes.chance * Math.min(1 - now, gained * (best - now))
      }
    } while (++count < MOST_OUTCOMES && outcomes.next(game, choice))
    return worth
  }

  private valueAfter(game: Game, choice: HeroChoice, outcomes: Outcomes): number {
    const [evaluator, moment] = [this.evaluator, momentOf(game)]
    let [sum, chances, count] = [0, 0, 0]
    outcomes.first(game, choice)
    do {
      sum += outcomes.chance * evaluator.valueOf(outcomes.game, moment)
      chances += outcomes.chance
    } while (++count < MOST_OUTCOMES && outcomes.next(game, choice))
    return sum / chances
  }
}

/** A plain attack that is aimed at no enemy is not worth a look. */
function isHarmlessToEnemies(game: Game, choice: HeroChoice): boolean {
  if (choice.do !== 'attack') return false
  const { heroes, heroCount } = game.mission
  const { onUse, onHit, aim } = heroes[choice.hero].arms[choice.weapon]
  if (onHit) return false
  if (aim === 'creature') return choice.aim < heroCount
  return (
    !onUse && affected(game, choice.hero, choice.weapon, choice.aim).every((it) => it < heroCount)
  )
}
