import type { Job as AnyJob } from '../../../simulation/analyst'
import { botGames } from '../../../simulation/bots'
import { createBot, type BotName } from '../bots/bots'
import { actionOf, RULES, startGame } from '../engine/play'
import { compile } from '../engine/scenario'
import type { Level } from '../model/schema'
import { Scorer } from './scorer'

type Job = AnyJob<Level, BotName>

export const { playBatch, recordGame } = botGames({
  compile: ({ level }: Job) => compile(level),
  createBot,
  startGame,
  Scorer,
  record: (game, choice) => RULES.perform(game, actionOf(game, choice), () => {}),
})
