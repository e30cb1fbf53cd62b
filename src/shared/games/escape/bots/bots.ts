import type { Station } from '../engine/station'
import type { Bot } from './bot'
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
