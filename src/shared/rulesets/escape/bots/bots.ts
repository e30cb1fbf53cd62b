import { apply } from '../engine/deeds'
import type { Game } from '../engine/game'
import type { Listener } from '../engine/happenings'
import type { Station } from '../engine/station'
import { startGame } from '../engine/turn'
import { MOST_ROUNDS, type Bot } from './bot'
import { randomBot } from './random'
import { StandardBot } from './standard'

export const BOT_NAMES = ['standard', 'random'] as const
export type BotName = (typeof BOT_NAMES)[number]

export const BOT_TEXT: Record<BotName, string> = {
  standard: 'A competent player, who finds a weapon, picks their fights and sees to their wounds.',
  random: 'Does any legal thing. It shows what luck alone achieves.',
}

export const createBot = (name: BotName, station: Station): Bot =>
  name === 'random' ? randomBot() : new StandardBot(station)

/** One game by a bot that has just been told to `begin`. If it is given up, it is still `playing`. */
export function playOut(station: Station, bot: Bot, seed: number, report?: Listener): Game {
  const game = startGame(station, seed, report)
  const step = { game, report }
  while (game.outcome === 'playing' && game.round <= MOST_ROUNDS) apply(step, bot.decide(game))
  return game
}
