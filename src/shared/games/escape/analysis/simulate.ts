import type { Job as AnyJob, Recording } from '../../../simulation/analyst'
import { keepingLatest } from '../../../simulation/prepared'
import type { Batch } from '../../../simulation/runner'
import { botSeed, gameSeed } from '../../../simulation/seeds'
import { MOST_ROUNDS } from '../bots/bot'
import { createBot, type BotName } from '../bots/bots'
import { apply } from '../engine/actions'
import type { Game } from '../engine/game'
import { actionOf } from '../engine/options'
import { RULES } from '../engine/play'
import { compile } from '../engine/station'
import { startGame } from '../engine/turn'
import type { Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { Scorer } from './scorer'
import type { Tally } from './tally'

export type Job = AnyJob<Level, BotName>

const prepared = keepingLatest(({ level, heroes, bot }: Job) => {
  const station = compile(level, heroes)
  return { station, bot: createBot(bot, station) }
})

const isOn = (game: Game) => game.outcome === 'playing' && game.round <= MOST_ROUNDS

export function playBatch(job: Job, { first, count }: Batch): Tally {
  const { station, bot } = prepared(job)
  const scorer = new Scorer(station)
  for (let number = first; number < first + count; number++) {
    const game = startGame(station, gameSeed(job.seed, number))
    const step = { game, report: scorer.hear }
    scorer.begin(game)
    bot.begin(botSeed(job.seed, number))
    while (isOn(game)) {
      // A roll to move and the move itself are one decision, and initiative is none.
      if (game.phase === 'choose') scorer.tally.decisions++
      apply(step, bot.decide(game))
    }
    scorer.end(number)
  }
  return scorer.tally
}

export function recordGame(job: Job, number: number): Recording<Action> {
  const { station, bot } = prepared(job)
  const seed = gameSeed(job.seed, number)
  const game = startGame(station, seed)
  const actions: Action[] = []
  bot.begin(botSeed(job.seed, number))
  while (isOn(game)) actions.push(RULES.perform(game, actionOf(game, bot.decide(game)), () => {}))
  return { seed, heroes: job.heroes, actions }
}
