import type { Job as AnyJob, Recording } from '../../../playtest/analyst'
import type { Batch } from '../../../playtest/runner'
import { botSeed, gameSeed } from '../../../playtest/seeds'
import type { Bot } from '../bots/bot'
import { createBot, type BotName } from '../bots/bots'
import type { Game } from '../engine/game'
import { actionOf, RULES, startGame, type Choice } from '../engine/play'
import { compile, type Scenario } from '../engine/scenario'
import type { Action } from '../game-schema'
import type { Level } from '../schema'
import { Scorer } from './scorer'
import type { Tally } from './tally'

export type Job = AnyJob<Level, BotName>

// A worker is sent the same job again and again, and a bot's tables take a while to fill.
let latest: { key: string; scenario: Scenario; bot: Bot } | undefined

function prepared({ level, bot }: Job) {
  const key = JSON.stringify([level, bot])
  if (latest?.key !== key) {
    const scenario = compile(level)
    latest = { key, scenario, bot: createBot(bot, scenario) }
  }
  return latest
}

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
