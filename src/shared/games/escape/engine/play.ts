// Escape as timelines and replays see it.
import { linkKey } from '../../../map/letters'
import { withRolls } from '../../../play/dice-actions'
import type { GameRules } from '../../../play/rules'
import { Timeline } from '../../../play/timeline'
import type { Action } from '../model/game-schema'
import { LIVES, woundText } from '../model/numbers'
import { apply } from './actions'
import { diceText } from './choices'
import type { ActionContext } from './context'
import type { GameEvent } from './events'
import { copyGame, isStanding, type Game } from './game'
import { actionOf, enemyChoice } from './options'
import { legalChoice } from './refusals'
import type { Station } from './station'
import { startGame } from './turn'

export { choicesOf, promptOf, type Offer } from './choices'
export { compile, fightSpaces } from './station'
export { startGame }

export type GameTimeline = Timeline<Game, Action, GameEvent>

export const RULES: GameRules<Game, Action, GameEvent> = {
  copy: copyGame,

  perform(game, { rolls = [], ...action }, report) {
    const context: ActionContext = { game, report, forced: rolls }
    apply(context, legalChoice(game, action))
    return withRolls(action, context, diceText)
  },

  followUp(game) {
    const choice = enemyChoice(game)
    return choice && actionOf(game, choice)
  },
}

export function startTimeline(station: Station, seed: number, rules = RULES): GameTimeline {
  const events: GameEvent[] = []
  const game = startGame(station, seed, (event) => events.push(event))
  return new Timeline(rules, [{ game, events }])
}

/** A game's position by name, as `s47 replay --json` prints it. */
export function positionOf(game: Game) {
  const { station, round, phase, outcome, controlRoomReached } = game
  const { level, board, enemies } = station
  const heroes = game.heroes.map(({ space, wounds, foes, aboard, ...carried }, hero) => {
    const { blaster, sabre, detonators, medpacs } = carried
    const position = {
      space: wounds < LIVES.hero ? board.ids[space] : null,
      status: woundText(wounds, LIVES.hero),
      aboard,
      blaster,
      sabre,
      detonators,
      medpacs,
      fighting: foes.map((foe) => enemies[foe].name),
    }
    return [station.heroes[hero], position] as const
  })
  const guards = enemies.map(({ name, space, lives }, enemy) => {
    const status = woundText(game.enemyWounds[enemy], lives)
    return [name, { space: isStanding(game, enemy) ? board.ids[space] : null, status }] as const
  })
  return {
    round,
    turn: station.heroes[game.hero],
    phase,
    outcome,
    controlRoomReached,
    heroes: Object.fromEntries(heroes),
    enemies: Object.fromEntries(guards),
    items: level.items
      .filter((_, at) => !game.taken[at])
      .map(({ kind, space }) => ({ kind, space })),
    openedDoors: game.layout.opened.map((link) => linkKey(level.map.links[link].between)),
    brokenDroids: level.droids.filter((_, at) => game.broken[at]).map(({ space }) => space),
    hackedComputers: level.computers.filter((_, at) => game.hacked[at]).map(({ name }) => name),
  }
}
