import { listedBriefly } from '@shared/base/text'
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import type { Mission } from '@shared/games/spaceship47/engine/game'
import { logLines, type LogLine } from '@shared/games/spaceship47/play/log'

export interface LogEntry {
  lines: LogLine[]
  /** Set where the lines are folded away under this one. */
  summary?: string
}

/** Folds up the turns of enemies who do nothing, which would push the dice out of view. */
export function logEntries(mission: Mission, events: readonly GameEvent[]): LogEntry[] {
  const runs: { events: GameEvent[]; idle: string[] }[] = []
  let isIdle = false
  events.forEach((it, index) => {
    const next = events[index + 1]
    const attacks = next?.kind === 'aim' && next.hero !== undefined
    if (it.kind !== 'aim') isIdle = it.kind === 'activation' && it.from === it.move.to && !attacks
    if (runs.length === 0 || runs.at(-1)!.idle.length > 0 !== isIdle)
      runs.push({ events: [], idle: [] })
    runs.at(-1)!.events.push(it)
    if (isIdle && it.kind === 'activation') runs.at(-1)!.idle.push(mission.creatures[it.enemy].name)
  })
  return runs.map(({ events, idle }) => ({
    lines: logLines(mission, events),
    summary:
      idle.length > 0
        ? `${listedBriefly(idle, 4)} ${idle.length > 1 ? 'wait' : 'waits'}.`
        : undefined,
  }))
}
