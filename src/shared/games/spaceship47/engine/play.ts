// Spaceship 47 as timelines and replays see it.
import { unlessEmpty } from '../../../format/edits'
import { compareLetters } from '../../../map/letters'
import { Refusal, type GameRules } from '../../../play/rules'
import { Timeline } from '../../../play/timeline'
import type { Action } from '../model/game-schema'
import { legalChoice, readyHero } from './actions'
import { arrange } from './arrange'
import { choicesOf, GAME_OVER, hindrancesOf, isReady } from './choices'
import type { GameEvent, Listener } from './events'
import { OFF_MAP, type Game, type Mission } from './game'
import { countOf, sectionsWith } from './position'
import { copyGame } from './copy'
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
      const hero = readyHero(game, action.hero)
      game.passed = [...(game.passed ?? []), hero]
      report({ kind: 'pass', hero, phase: game.phase })
      return action
    }
    if (action.do === 'arrange' || action.do === 'end-phase') game.passed = undefined
    const recorded: string[] = []
    let [count, differs] = [0, false]
    // An edit can change what the seed throws, but not what the players saw.
    const asSeen: Listener = (it) => {
      const throws = 'roll' in it && it.roll && dice?.[count++]
      if (!throws) return report(it)
      differs ||= JSON.stringify(throws) !== JSON.stringify(it.roll!.throws)
      report({ ...it, roll: { ...it.roll!, throws } })
    }
    const context = { game, report: asSeen, forced: [...rolls], recorded }
    if (action.do === 'arrange') {
      arrange(game, action)
      report({ kind: 'arrangement' })
      beginRound(context, game.round)
    } else apply(context, legalChoice(game, action))
    return recorded.length > 0 ? { ...action, rolls: recorded, ...(differs && { dice }) } : action
  },

  followUp(game) {
    // A round in which no one could do anything must still wait, or the next might follow for ever.
    const mayHurry = game.phase === 'movement' || game.spent !== 0 || !!game.passed
    const isStuck = (hero: number) =>
      mayHurry && hindrancesOf(game, hero).length > 0 && choicesOf(game, hero).length === 0
    const isAwaited = (hero: number) =>
      isReady(game, hero) && !game.passed?.includes(hero) && !isStuck(hero)
    const waiting = game.mission.heroes.some((_, hero) => isAwaited(hero))
    return game.outcome === 'playing' && !waiting ? { do: 'end-phase' } : undefined
  },
}

export function withDice(action: Action, events: readonly GameEvent[]): Action {
  const dice = events.flatMap((it) => ('roll' in it && it.roll ? [it.roll.throws] : []))
  return dice.length > 0 ? { ...action, dice } : action
}

/** @throws Refusal if `rolls` do not fit. */
export function startTimeline(
  mission: Mission,
  seed: number,
  rolls: readonly string[] = [],
): GameTimeline {
  const events: GameEvent[] = []
  const game = startGame(mission, seed, (event) => events.push(event), [...rolls])
  // No one has acted yet, so only an event's table can have been rolled.
  const rows = events.flatMap((it) => (it.kind === 'table' ? String(it.row + 1) : []))
  return new Timeline(RULES, [{ game, events, rolls: unlessEmpty(rows) }])
}

/** A game's position by name, as `s47 replay --json` prints it. */
export function positionOf(game: Game) {
  const { mission, round, phase, outcome, trackers, section, health } = game
  const idsWith = (terrain: number) =>
    sectionsWith(game, terrain)
      .map((it) => mission.board.ids[it])
      .sort(compareLetters)
  return {
    round,
    phase,
    outcome,
    trackers: Object.fromEntries(
      mission.level.trackers.map(({ name }, tracker) => [name, trackers[tracker]]),
    ),
    terrain: Object.fromEntries(mission.terrain.map(({ name }, at) => [name, idsWith(at)])),
    objectives: mission.objectives.map((holds) => holds(game)),
    creatures: Object.fromEntries(
      mission.creatures.map(({ name }, creature) => [
        name,
        {
          section: section[creature] === OFF_MAP ? null : mission.board.ids[section[creature]],
          health: health[creature],
          statuses: Object.fromEntries(
            mission.statuses.map(({ name }, status) => [name, countOf(game, creature, status)]),
          ),
        },
      ]),
    ),
  }
}
