import type { Advice, DesignerPart } from '@renderer/features/play/part'
import { percent } from '@shared/base/text'
import { createBot } from '@shared/games/escape/bots/bots'
import { isSameAction } from '@shared/games/escape/engine/choices'
import { actionOf } from '@shared/games/escape/engine/options'
import { useGame } from './game'

function adviser(): () => Advice {
  const play = useGame()
  const bot = createBot('standard', play.game!.station)
  bot.begin(0)
  return () => {
    const action = actionOf(play.game!, bot.decide(play.game!))
    const option = play.options.find((it) => isSameAction(it.action, action))!
    const chance = option.chance === undefined ? '' : ` (${percent(option.chance)})`
    return { choice: option, text: `${option.label}${chance}.`, take: () => play.act(action) }
  }
}

export const ESCAPE_DESIGNER: DesignerPart = { tools: [], commands: () => [], adviser }
