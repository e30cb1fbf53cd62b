import { withoutBackground } from '../../level/game-file'
import { FORMAT } from '../../level/validate'
import type { GameTimeline } from './engine/play'
import type { SavedGame } from './game-schema'
import { logLines, logText } from './log'
import { RULESET } from './schema'

/** The whole game, also the steps that have been wound back, with a copy of its level. */
export function savedGameOf(timeline: GameTimeline, seed: number, note?: string): SavedGame {
  const { level, creatures, partySize } = timeline.game.mission
  return {
    format: FORMAT,
    ruleset: RULESET,
    seed,
    heroes: creatures.slice(0, partySize).map(({ name }) => name),
    note,
    actions: timeline.at(Infinity).actions,
    level: withoutBackground(level),
  }
}

/** The log up to the present step, with its notes. */
export function gameText(timeline: GameTimeline, seed: number, openingNote?: string): string {
  const { mission } = timeline.game
  const steps = timeline.past.map(({ action, happenings }) => {
    const note = action ? action.note : openingNote
    return logText(logLines(mission, happenings)) + noteText(note)
  })
  return `${mission.level.title}, seed ${seed}\n${steps.join('')}`
}

export const noteText = (note: string | undefined): string => (note ? `    Note: ${note}\n` : '')
