import type { Job as AnyJob, Recording } from '../../../simulation/analyst'
import { keepingLatest } from '../../../simulation/prepared'
import type { Batch } from '../../../simulation/runner'
import { botSeed, gameSeed } from '../../../simulation/seeds'
import type { Bot } from '../bots/bot'
import { createBot, type BotName } from '../bots/bots'
import type { Game } from '../engine/game'
import { actionOf, RULES, startGame, type Choice } from '../engine/play'
import { compile } from '../engine/scenario'
import type { Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { Scorer } from './scorer'
import type { Tally } from './tally'

export type Job = AnyJob<Level, BotName>

const prepared = keepingLatest(({ level, bot }: Job) => {
  const scenario = compile(level)
  return { scenario, bot: createBot(bot, scenario) }
})

function playOn(game: Game, bot: Bot, make: (choice: Choice) => void): void {
  while (game.outcome === 'playing') make(bot.decide(game))
}

export function playBatch(job: Job, { first, count }: Batch): Tally {
  const { scenario, bot } = prepared(job)
  const scorer = new Scorer(scenario)
  for (let number = first; number < first + count; number++) {
    const game = startGame(scenario, gameSeed(job.seed, number))
    scorer.begin(game)
    bot.begin(botSeed(job.seed, number))
    playOn(game, bot, (choice) => scorer.play(choice))
    scorer.end(number)
  }
  return scorer.tally
}

export function recordGame(job: Job, number: number): Recording<Action> {
  const { scenario, bot } = prepared(job)
  const seed = gameSeed(job.seed, number)
  const game = startGame(scenario, seed)
  const actions: Action[] = []
  bot.begin(botSeed(job.seed, number))
  playOn(game, bot, (choice) => actions.push(RULES.perform(game, actionOf(game, choice), () => {})))
  return { seed, actions }
}
