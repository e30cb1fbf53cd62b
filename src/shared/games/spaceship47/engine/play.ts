// Spaceship 47 as timelines and replays see it.
import { Refusal, type GameRules } from '../../../play/rules'
import { Timeline } from '../../../play/timeline'
import type { Action } from '../model/game-schema'
import { legalChoice, readyHero } from './actions'
import { arrange } from './arrange'
import { GAME_OVER, isReady } from './choices'
import type { GameEvent, Listener } from './events'
import { copyGame, OFF_MAP, type Game, type Mission } from './game'
import { apply, beginRound, startGame } from './round'

/** A game as people play it. Bots never pass, so the engine's own state leaves that out. */
export interface TableGame extends Game {
  /** The Heroes who have let this phase go by. */
  passed?: readonly number[]
}

export type GameTimeline = Timeline<TableGame, Action, GameEvent>

export const RULES: GameRules<TableGame, Action, GameEvent> = {
  copy: (game) => Object.assign(copyGame(game), { passed: game.passed }),

  perform(game, { rolls = [], dice, ...action }, report) {
    if (game.outcome !== 'playing') throw new Refusal(GAME_OVER)
    if (action.do === 'pass') {
      const hero = readyHero(game, action.hero, game.phase === 'movement' ? 'move' : 'attack')
      game.passed = [...(game.passed ?? []), hero]
      report({ kind: 'pass', hero, phase: game.phase })
      return action
    }
    if (action.do === 'arrange' || action.do === 'end-phase') game.passed = undefined
    if (action.do === 'arrange') {
      arrange(game, action)
      report({ kind: 'arrangement' })
      beginRound({ game, report }, game.round)
      return action
    }
    const recorded: string[] = []
    let [count, differs] = [0, false]
    // An edit can change what the seed throws, but not what the players saw.
    const asSeen: Listener = (it) => {
      const throws = 'roll' in it && it.roll && dice?.[count++]
      if (!throws) return report(it)
      differs ||= JSON.stringify(throws) !== JSON.stringify(it.roll!.throws)
      report({ ...it, roll: { ...it.roll!, throws } })
    }
    apply({ game, report: asSeen, forced: [...rolls], recorded }, legalChoice(game, action))
    return recorded.length > 0 ? { ...action, rolls: recorded, ...(differs && { dice }) } : action
  },

  followUp(game) {
    const isAwaited = (hero: number) => isReady(game, hero) && !game.passed?.includes(hero)
    const waiting = game.mission.heroes.some((_, hero) => isAwaited(hero))
    return game.outcome === 'playing' && !waiting ? { do: 'end-phase' } : undefined
  },
}

export function withDice(action: Action, events: readonly GameEvent[]): Action {
  const dice = events.flatMap((it) => ('roll' in it && it.roll ? [it.roll.throws] : []))
  return dice.length > 0 ? { ...action, dice } : action
}

export function startTimeline(mission: Mission, seed: number): GameTimeline {
  const events: GameEvent[] = []
  const game = startGame(mission, seed, (event) => events.push(event))
  return new Timeline(RULES, [{ game, events }])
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
