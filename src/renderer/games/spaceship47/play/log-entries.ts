import { listedBriefly } from '@shared/base/text'
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { stepLines, type LogLine } from '@shared/games/spaceship47/play/log'

/** The first line of each event has the event, by which its rolls are found. */
export type EventLine = LogLine & { event?: GameEvent }

export interface LogEntry {
  lines: EventLine[]
  /** Set where the lines are folded away under this one. */
  summary?: string
}

/** Folds up the turns of enemies who do nothing, which would push the dice out of view. */
export function logEntries(game: Game, events: readonly GameEvent[]): LogEntry[] {
  const { mission } = game
  const linesOf = (event: GameEvent) =>
    stepLines(game, [event]).map((line, at) => (at === 0 ? { ...line, event } : line))
  const runs: { events: GameEvent[]; idle: string[] }[] = []
  let isIdle = false
  events.forEach((it, index) => {
    const next = events[index + 1]
    const attacks = next?.kind === 'aim' && next.hero !== undefined
    if (it.kind !== 'aim')
      isIdle =
        it.kind === 'activation' &&
        it.from === it.move.to &&
        !attacks &&
        !mission.types[it.type].tactics[it.tactic].then
    if (runs.length === 0 || runs.at(-1)!.idle.length > 0 !== isIdle)
      runs.push({ events: [], idle: [] })
    runs.at(-1)!.events.push(it)
    if (isIdle && it.kind === 'activation') runs.at(-1)!.idle.push(mission.creatures[it.enemy].name)
  })
  return runs.map(({ events, idle }) => ({
    lines: events.flatMap(linesOf),
    summary:
      idle.length > 0
        ? `${listedBriefly(idle, 4)} ${idle.length > 1 ? 'wait' : 'waits'}.`
        : undefined,
  }))
}
