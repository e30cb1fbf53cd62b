import type { Job as AnyJob, Recording } from '../../../simulation/analyst'
import { keepingLatest } from '../../../simulation/prepared'
import type { Batch } from '../../../simulation/runner'
import { botSeed, gameSeed } from '../../../simulation/seeds'
import { MOST_ROUNDS } from '../../../simulation/tally'
import { createBot, type BotName } from '../bots/bots'
import { actionOf } from '../engine/actions'
import { isReady } from '../engine/choices'
import type { Game } from '../engine/game'
import { compileMission } from '../engine/mission'
import { RULES } from '../engine/play'
import { apply, startGame } from '../engine/round'
import type { Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { Scorer } from './scorer'
import type { Tally } from './tally'

export type Job = AnyJob<Level, BotName>

const prepared = keepingLatest(({ level, heroes, bot }: Job) => {
  const mission = compileMission(level, heroes)
  return { mission, bot: createBot(bot, mission) }
})

const isOn = (game: Game) => game.outcome === 'playing' && game.round <= MOST_ROUNDS

function passes(game: Game): number {
  let count = 0
  for (let hero = 0; hero < game.mission.heroCount; hero++) if (isReady(game, hero)) count++
  return count
}

export function playBatch(job: Job, { first, count }: Batch): Tally {
  const { mission, bot } = prepared(job)
  const scorer = new Scorer(mission)
  for (let number = first; number < first + count; number++) {
    const game = startGame(mission, gameSeed(job.seed, number))
    const step = { game, report: scorer.hear, terse: true }
    scorer.begin(game)
    bot.begin(botSeed(job.seed, number))
    while (isOn(game)) {
      const choice = bot.decide(game)
      scorer.decide(choice.do === 'end-phase' ? passes(game) : 1)
      apply(step, choice)
    }
    scorer.end(number)
  }
  return scorer.total()
}

export function recordGame(job: Job, number: number): Recording<Action> {
  const { mission, bot } = prepared(job)
  const seed = gameSeed(job.seed, number)
  const game = startGame(mission, seed)
  const actions: Action[] = []
  bot.begin(botSeed(job.seed, number))
  while (isOn(game)) actions.push(RULES.perform(game, actionOf(game, bot.decide(game)), () => {}))
  return { seed, heroes: job.heroes, actions }
}
