import type { Job as AnyJob } from '../../../simulation/analyst'
import { botGames } from '../../../simulation/bots'
import { MOST_ROUNDS } from '../../../simulation/tally'
import { createBot, type BotName } from '../bots/bots'
import { actionOf } from '../engine/actions'
import { compileMission } from '../engine/mission'
import { RULES } from '../engine/play'
import { startGame } from '../engine/round'
import type { Level } from '../model/schema'
import { Scorer } from './scorer'

export type Job = AnyJob<Level, BotName>

export const { playBatch, recordGame } = botGames({
  compile: ({ level, heroes }: Job) => compileMission(level, heroes),
  createBot,
  startGame,
  mostRounds: MOST_ROUNDS,
  Scorer,
  record: (game, choice) => RULES.perform(game, actionOf(game, choice), () => {}),
})
