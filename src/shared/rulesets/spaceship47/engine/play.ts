// Spaceship 47 as timelines and replays see it.
import { Refusal, type GameRules } from '../../../playtest/rules'
import { Timeline } from '../../../playtest/timeline'
import type { Action } from '../game-schema'
import { legalChoice } from './actions'
import { arrange } from './arrange'
import { GAME_OVER, isReady } from './choices'
import { copyGame, OFF_MAP, type Game } from './game'
import type { Happening } from './happenings'
import type { Mission } from './mission'
import { apply, beginRound, startGame } from './round'

export type GameTimeline = Timeline<Game, Action, Happening>

export const RULES: GameRules<Game, Action, Happening> = {
  copy: copyGame,
  outcome: (game) => game.outcome,

  perform(game, { rolls = [], ...action }, report) {
    if (action.do === 'arrange') {
      if (game.outcome !== 'playing') throw new Refusal(GAME_OVER)
      arrange(game, action)
      report({ kind: 'arrangement' })
      beginRound({ game, report }, game.round)
      return action
    }
    const recorded: string[] = []
    apply({ game, report, forced: [...rolls], recorded }, legalChoice(game, action))
    return recorded.length > 0 ? { ...action, rolls: recorded } : action
  },

  followUp(game) {
    const waiting = game.mission.heroes.some((_, hero) => isReady(game, hero))
    return game.outcome === 'playing' && !waiting ? { do: 'end-phase' } : undefined
  },
}

export function startTimeline(mission: Mission, seed: number): GameTimeline {
  const happenings: Happening[] = []
  const game = startGame(mission, seed, (happening) => happenings.push(happening))
  return new Timeline(RULES, [{ game, happenings }])
}

/** A game's position by name, as `s47 replay --json` prints it. */
export function positionOf({ mission, round, phase, outcome, trackers, section, health }: Game) {
  return {
    round,
    phase,
    outcome,
    trackers: Object.fromEntries(
      mission.level.trackers.map(({ name }, tracker) => [name, trackers[tracker]]),
    ),
    creatures: Object.fromEntries(
      mission.creatures.map(({ name }, creature) => [
        name,
        {
          section: section[creature] === OFF_MAP ? null : mission.board.ids[section[creature]],
          health: health[creature],
        },
      ]),
    ),
  }
}
