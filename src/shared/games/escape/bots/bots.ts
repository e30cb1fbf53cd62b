import { randomBot, type Bot } from '../../../simulation/bots'
import type { Game } from '../engine/game'
import { legalChoices, type Choice } from '../engine/options'
import type { Station } from '../engine/station'
import { StandardBot } from './standard'

export const BOT_NAMES = ['standard', 'random'] as const
export type BotName = (typeof BOT_NAMES)[number]

export const BOT_TEXT: Record<BotName, string> = {
  standard: 'A competent player, who finds a weapon, picks their fights and sees to their wounds.',
  random: 'Does any legal thing. It shows what luck alone achieves.',
}

export const createBot = (name: BotName, station: Station): Bot<Game, Choice> =>
  name === 'random' ? randomBot(legalChoices) : new StandardBot(station)

/** The rules set no limit, so a bot's game is given up after this many turns for each Hero. */
export const MOST_ROUNDS = 300
