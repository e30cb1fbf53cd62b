// Smuggler as timelines and replays see it.
import { withRolls } from '../../../play/dice-actions'
import { Refusal, type GameRules } from '../../../play/rules'
import { Timeline } from '../../../play/timeline'
import type { Action } from '../model/game-schema'
import { DAMAGE_NAMES } from '../model/words'
import { apply } from './actions'
import { startGame } from './character'
import { actionOf, choiceOf } from './choice'
import type { ActionContext, GameEvent } from './context'
import { componentOf, copyGame, phaseOf, type Game } from './game'
import { forcedChoice } from './options'
import { refusalOf } from './refusals'
import type { Scenario } from './scenario'
import { progressOf } from './ship'

export { carriedFrom } from './character'
export type { Choice } from './choice'
export { luckOptions } from './luck'
export { legalChoices } from './options'
export { promptOf } from './prompt'
export { compile } from './scenario'
export { actionOf, apply, refusalOf, startGame }

export type GameTimeline = Timeline<Game, Action, GameEvent>

export const RULES: GameRules<Game, Action, GameEvent> = {
  copy: copyGame,

  perform(game, { rolls = [], ...action }, report) {
    const choice = choiceOf(game, action)
    const reason = refusalOf(game, choice)
    if (reason) throw new Refusal(reason)
    const context: ActionContext = { game, report, forced: rolls }
    apply(context, choice)
    return withRolls(action, context)
  },

  followUp(game) {
    const choice = forcedChoice(game)
    return choice && actionOf(game, choice)
  },
}

export function startTimeline(scenario: Scenario, seed: number): GameTimeline {
  const events: GameEvent[] = []
  const game = startGame(scenario, seed, (event) => events.push(event))
  return new Timeline(RULES, [{ game, events }])
}

/** A game's position by name, as `s47 replay --json` prints it. */
export function positionOf(game: Game) {
  const { scenario, round, outcome, cause, ship, credits, luck, points, notoriety, levels } = game
  const { ids } = scenario.board
  const where = <Value>(
    counts: number[],
    entry: (count: number, index: number) => [string, Value],
  ) =>
    Object.fromEntries(counts.flatMap((count, index) => (count > 0 ? [entry(count, index)] : [])))
  return {
    round,
    phase: phaseOf(game),
    outcome,
    cause,
    system: ids[game.at],
    ship,
    credits,
    luck,
    points,
    notoriety,
    levels,
    crew: Object.fromEntries(
      game.crew.map((member) => [
        scenario.crew[member].name,
        { wounds: game.wounds[member], hired: game.status[member] === 'hired' },
      ]),
    ),
    damage: where(game.damage, (level, component) => [
      componentOf(game, component).name,
      DAMAGE_NAMES[level],
    ]),
    wanted: where(game.wanted, (count, system) => [ids[system], count]),
    loads: game.loads.map(({ name, kind, to, day }) => ({ name, kind, to: ids[to], due: day + 1 })),
    goal: progressOf(game).map(({ text, met }) => ({ text, met })),
  }
}
