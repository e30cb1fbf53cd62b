import { randomBot, type Bot } from '../../../simulation/bots'
import type { Choice } from '../engine/choice'
import type { Game } from '../engine/game'
import { legalChoices } from '../engine/options'
import type { Scenario } from '../engine/scenario'
import { standardBot } from './standard'

export const BOT_NAMES = ['standard', 'random'] as const
export type BotName = (typeof BOT_NAMES)[number]

export const BOT_TEXT: Record<BotName, string> = {
  standard: 'A competent captain, who weighs each load against its risks and saves Luck for need.',
  random: 'Does any legal thing. It shows what luck alone achieves.',
}

/** Even the random bot never gives up. */
const choicesToGoOn = (game: Game) => legalChoices(game).filter((it) => it.do !== 'resign')

export const createBot = (name: BotName, scenario: Scenario): Bot<Game, Choice> =>
  name === 'random' ? randomBot(choicesToGoOn) : standardBot(scenario)
