import { Random } from '../../../../base/dice/random'
import { copyGame, overwrite, type Game, type Mission } from '../../engine/game'
import { apply, startGame } from '../../engine/round'
import { END_PHASE, type Bot } from '../bot'
import { Evaluator, MOMENTS, valueAtEnd, type Moment } from './evaluator'
import { TUNE } from './features'
import { LearnedBot, momentOf } from './learned-bot'

/** All that training changes. */
export interface Training {
  /** As the latest game left them. */
  weights: Float32Array
  /** A running average of those, which is steadier. The bot plays by it. */
  averaged: Float32Array
  squares: Float32Array
}

interface Step {
  game: Game
  moment: Moment
  value: number
  /** How much of the change since the step before was down to the dice, or to trying something out. */
  luck: number
  target: number
}

/** Plays games, and after each one corrects the value of its positions by what came of them: TD(λ). */
export class Trainer {
  readonly bot: LearnedBot
  private readonly learner: Evaluator
  private readonly steps: Step[] = []
  private stepCount = 0
  private readonly spare: Game

  constructor(
    private readonly mission: Mission,
    private readonly teacher: Bot,
    private readonly training: Training,
  ) {
    const like = (this.spare = startGame(mission, 0))
    this.bot = new LearnedBot(like, training.weights)
    this.learner = new Evaluator(like, training.weights)
  }

  /** `teaching` is the chance that the teacher plays each round. */
  play(seed: number, teaching: number, mostRounds: number): Game {
    const { bot, teacher } = this
    const game = startGame(this.mission, seed)
    const random = Random.fromSeed(seed + 2 ** 40)
    const context = { game }
    bot.begin(seed + 2 ** 41)
    teacher.begin(seed)
    this.stepCount = 0
    let luck = 0
    while (game.outcome === 'playing' && game.round <= mostRounds) {
      this.note(game, MOMENTS.start, luck)
      const player = random.below(1000) < 1000 * teaching ? teacher : bot
      for (let phase = 0; phase < 2 && game.outcome === 'playing'; phase++) {
        const moment = momentOf(game)
        const before = bot.evaluator.settleOn(game, moment)
        bot.expectedGain = 0
        for (
          let choice;
          game.outcome === 'playing' && (choice = player.decide(game)).do !== 'end-phase';
        )
          apply(context, choice)
        luck = player === bot ? bot.evaluator.settleOn(game, moment) - before - bot.expectedGain : 0
        if (game.outcome !== 'playing') break
        this.note(game, moment, luck)
        let sum = 0
        for (let k = 0; phase === 1 && k < TUNE.samples; k++) {
          overwrite(this.spare, game)
          apply({ game: this.spare }, END_PHASE)
          sum += bot.evaluator.valueOf(this.spare, 0)
        }
        apply(context, END_PHASE)
        luck = 0
        if (phase === 1 && TUNE.samples) {
          const real = bot.evaluator.settleOn(game, 0)
          luck = real - (sum + real) / (TUNE.samples + 1)
        }
      }
    }
    this.learn(valueAtEnd(game) - luck)
    return game
  }

  average(share: number): void {
    const { weights, averaged } = this.training
    for (let at = 0; at < weights.length; at++) averaged[at] += share * (weights[at] - averaged[at])
  }

  private note(game: Game, moment: Moment, luck: number): void {
    const step = (this.steps[this.stepCount++] ??= {
      game: copyGame(game),
      moment,
      value: 0,
      luck,
      target: 0,
    })
    overwrite(step.game, game)
    step.moment = moment
    step.value = this.bot.evaluator.settleOn(game, moment)
    step.luck = luck
  }

  private learn(result: number): void {
    let target = result
    for (let at = this.stepCount - 1; at >= 0; at--) {
      const { game, moment, value, luck } = this.steps[at]
      if (moment === MOMENTS.acted) target *= TUNE.gamma
      this.learner.learn(game, moment, target, this.training.squares)
      target = TUNE.lambda * target + (1 - TUNE.lambda) * value - luck
    }
  }
}
