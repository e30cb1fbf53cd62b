import { apply } from '../engine/actions'
import { startGame } from '../engine/character'
import type { Listener } from '../engine/context'
import type { Game } from '../engine/game'
import type { Scenario } from '../engine/scenario'
import type { Bot } from './bot'
import { randomBot } from './random'
import { standardBot } from './standard'

export const BOT_NAMES = ['standard', 'random'] as const
export type BotName = (typeof BOT_NAMES)[number]

export const BOT_TEXT: Record<BotName, string> = {
  standard: 'A competent captain, who weighs each load against its risks and saves Luck for need.',
  random: 'Does any legal thing. It shows what luck alone achieves.',
}

export const createBot = (name: BotName, scenario: Scenario): Bot =>
  name === 'random' ? randomBot() : standardBot(scenario)

/** One game by a bot that has just been told to `begin`. The days run out, so it always ends. */
export function playOut(scenario: Scenario, bot: Bot, seed: number, report?: Listener): Game {
  const game = startGame(scenario, seed, report)
  // A step collects its dice, so each choice needs its own.
  while (game.outcome === 'playing') apply({ game, report }, bot.decide(game))
  return game
}
