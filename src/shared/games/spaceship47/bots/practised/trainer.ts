import { Random } from '../../../../base/dice/random'
import type { Game, Mission } from '../../engine/game'
import { copyGame, overwrite } from '../../engine/copy'
import { apply, startGame } from '../../engine/round'
import { END_PHASE, type Bot } from '../bot'
import { Evaluator, MOMENTS, type Moment } from './evaluator'
import { LearnedBot, momentOf } from './learned-bot'

/** All that training changes. */
export interface Training {
  /** As the latest game left them. */
  weights: Float32Array
  /** A running average of those, which plays more steadily. */
  averaged: Float32Array
  /** For each row of weights, the squares of its past errors. */
  squares: Float32Array
}

/** Each goes from its first figure to its second in the course of practice. They were set by trials on harder versions of the bundled levels. */
const SCHEDULE = {
  curiosity: [0.14, 0.03],
  /** What a loss is worth for coming close. It gives a hopeless start a way up. */
  consolation: [0.12, 0.025],
  /** The share of a position's value that is lost with each round, which stops dawdling. */
  haste: [0.02, 0.002],
}
/** The teacher plays every round at first, and none after this share of practice. */
const TAUGHT = 0.2
/** How far a position is judged by what came of it in the end, and not by the next one's value. */
const LAMBDA = 0.85
const AVERAGING = { games: 40, share: 0.12 }

interface Step {
  game: Game
  moment: Moment
  value: number
  /** How much of the change since the step before was down to the dice, or to trying something out. */
  luck: number
}

/** Plays games, and after each one corrects the values of its positions by what came of them: TD(λ). */
export class Trainer {
  private readonly bot: LearnedBot
  private readonly evaluator: Evaluator
  /** Written over by each game. */
  private readonly steps: Step[] = []
  private stepCount = 0
  private games = 0
  /** A game with dice of its own. */
  private readonly spare: Game

  constructor(
    private readonly mission: Mission,
    private readonly teacher: Bot,
    private readonly training: Training,
  ) {
    this.spare = startGame(mission, 0)
    this.bot = new LearnedBot(this.spare, training.weights)
    this.evaluator = this.bot.evaluator
  }

  /** `progress` is how far on practice is, from 0 to 1. Returns how many rounds the game took. */
  play(seed: number, progress: number, mostRounds: number): number {
    const { bot, teacher, evaluator, spare } = this
    const now = ([first, last]: number[]) => first * (last / first) ** progress
    const game = startGame(this.mission, seed)
    const random = (spare.random = Random.fromSeed(seed + 2 ** 40))
    bot.curiosity = now(SCHEDULE.curiosity)
    evaluator.consolation = now(SCHEDULE.consolation)
    bot.begin(seed + 2 ** 41)
    teacher.begin(seed)
    this.stepCount = 0
    let luck = 0
    while (game.outcome === 'playing' && game.round <= mostRounds) {
      const isTaught = random.below(1000) >= (1000 * progress) / TAUGHT
      luck = this.playRound(game, isTaught ? teacher : bot, luck)
    }
    this.learn(evaluator.valueAtEnd(game) - luck, now(SCHEDULE.haste))
    if (++this.games % AVERAGING.games === 0) this.average()
    return game.round
  }

  /** Is given the luck of the last step, and returns that of its own last. */
  private playRound(game: Game, player: Bot, luckBefore: number): number {
    const { evaluator, spare } = this
    this.note(game, MOMENTS.start, luckBefore)
    for (const moment of [MOMENTS.moved, MOMENTS.acted]) {
      if (moment === MOMENTS.acted) apply({ game }, END_PHASE)
      const luck = this.playPhase(game, player)
      if (game.outcome !== 'playing') return luck
      this.note(game, moment, luck)
    }
    // The enemies' turn on other dice shows how lucky the real one is.
    overwrite(spare, game)
    apply({ game: spare }, END_PHASE)
    apply({ game }, END_PHASE)
    return (evaluator.settleOn(game, MOMENTS.start) - evaluator.valueOf(spare, MOMENTS.start)) / 2
  }

  /** Up to its end. Returns the luck, which for the teacher's choices is not known. */
  private playPhase(game: Game, player: Bot): number {
    const { bot, evaluator } = this
    const moment = momentOf(game)
    const before = evaluator.settleOn(game, moment)
    bot.expectedGain = 0
    while (game.outcome === 'playing') {
      const choice = player.decide(game)
      if (choice.do === 'end-phase') break
      apply({ game }, choice)
    }
    return player === bot ? evaluator.settleOn(game, moment) - before - bot.expectedGain : 0
  }

  private note(game: Game, moment: Moment, luck: number): void {
    const step = (this.steps[this.stepCount++] ??= { game: copyGame(game), moment, value: 0, luck })
    overwrite(step.game, game)
    step.moment = moment
    step.value = this.evaluator.settleOn(game, moment)
    step.luck = luck
  }

  private learn(result: number, haste: number): void {
    for (let at = this.stepCount - 1, target = result; at >= 0; at--) {
      const { game, moment, value, luck } = this.steps[at]
      if (moment === MOMENTS.acted) target *= 1 - haste
      this.evaluator.learn(game, moment, target, this.training.squares)
      target = LAMBDA * target + (1 - LAMBDA) * value - luck
    }
  }

  private average(): void {
    const { weights, averaged } = this.training
    for (let at = 0; at < weights.length; at++)
      averaged[at] += AVERAGING.share * (weights[at] - averaged[at])
  }
}
