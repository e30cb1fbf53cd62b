import type { Job as AnyJob } from '../../../simulation/analyst'
import { botGames } from '../../../simulation/bots'
import { createBot, MOST_ROUNDS, type BotName } from '../bots/bots'
import { actionOf } from '../engine/options'
import { RULES } from '../engine/play'
import { compile } from '../engine/station'
import { startGame } from '../engine/turn'
import type { Level } from '../model/schema'
import { Scorer } from './scorer'

export type Job = AnyJob<Level, BotName>

export const { playBatch, recordGame } = botGames({
  compile: ({ level, heroes }: Job) => compile(level, heroes),
  createBot,
  startGame,
  mostRounds: MOST_ROUNDS,
  Scorer,
  record: (game, choice) => RULES.perform(game, actionOf(game, choice), () => {}),
})
