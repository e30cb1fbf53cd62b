import { useBotPlay } from '@renderer/features/play/bot-play'
import type { Advice, DesignerPart } from '@renderer/features/play/part'
import { createBot } from '@shared/games/smuggler/bots/bots'
import { offerOf } from '@shared/games/smuggler/play/offers'
import { useGame } from './game'
import { summaryOf } from './words'

function adviser(): () => Advice {
  const [play, seat] = [useGame(), useBotPlay()]
  const bot = createBot('standard', play.game!.scenario)
  bot.begin(0)
  return () => {
    const offer = offerOf(play.game!, bot.decide(play.game!))
    return {
      choice: offer,
      // The map shows the route.
      text: summaryOf(play.game!, { ...offer, route: undefined }),
      // The bot has its say on Luck, however seldom the player wants to be asked.
      take: () => play.act(offer.action, seat.isPlaying ? 'matters' : undefined),
    }
  }
}

export const SMUGGLER_DESIGNER: DesignerPart = { tools: [], commands: () => [], adviser }
