import { blockers } from '@shared/games/spaceship47/checks/problems'
import { actionOf } from '@shared/games/spaceship47/engine/actions'
import { choicesOf } from '@shared/games/spaceship47/engine/choices'
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { positionOf, RULES } from '@shared/games/spaceship47/engine/play'
import { startGame } from '@shared/games/spaceship47/engine/round'
import type { Action } from '@shared/games/spaceship47/model/game-schema'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { logLines } from '@shared/games/spaceship47/play/log'
import { levelOf, type Sketch } from './level'

export function missionOf(sketch: Sketch | Level, party?: string[]) {
  const level = 'ruleset' in sketch ? (sketch as Level) : levelOf(sketch)
  const [problem] = blockers(level, party)
  if (problem) throw new Error(`The scenario cannot be played. ${problem.message}`)
  return compileMission(level, party)
}

/** A game played by name. A refused action throws and changes nothing; no phase ends by itself. */
export class Table {
  game: Game
  /** What the latest action, or the set-up, caused. */
  events: GameEvent[] = []
  /** The rolls of the latest action, as a saved game records them. */
  recorded: string[] = []
  /** Every `say` so far. */
  said: string[] = []

  constructor(sketch: Sketch | Level, { party, seed = 1 }: { party?: string[]; seed?: number }) {
    const events: GameEvent[] = []
    this.game = startGame(missionOf(sketch, party), seed, (it) => events.push(it))
    this.note(events)
  }

  move(hero: string, to: string, ...rolls: string[]) {
    return this.perform({ do: 'move', hero, to, rolls })
  }

  attack(hero: string, weapon: string, target: string | string[], ...rolls: string[]) {
    return this.perform({ do: 'attack', hero, weapon, target, rolls })
  }

  task(hero: string, task: string, ...rolls: string[]) {
    return this.perform({ do: 'task', hero, task, rolls })
  }

  power(hero: string, power: string, target?: string, ...rolls: string[]) {
    return this.perform({ do: 'power', hero, power, target, rolls })
  }

  clear(hero: string, terrain: string, section: string, ...rolls: string[]) {
    return this.perform({ do: 'clear', hero, terrain, section, rolls })
  }

  endPhase(...rolls: string[]) {
    return this.perform({ do: 'end-phase', rolls })
  }

  /** Passes on to the next round. `rolls` are the Heroes' defence rolls. */
  endRound(...rolls: string[]) {
    if (this.game.phase === 'movement') this.endPhase()
    return this.endPhase(...rolls)
  }

  get position() {
    return positionOf(this.game)
  }

  get outcome() {
    return this.game.outcome
  }

  where(name: string) {
    return this.position.creatures[name].section
  }

  health(name: string) {
    return this.position.creatures[name].health
  }

  /** The health that each hurt creature has lost. */
  get wounds() {
    const lost = this.game.mission.creatures.map(({ name, health }) => [
      name,
      health - this.health(name),
    ])
    return Object.fromEntries(lost.filter(([, amount]) => amount !== 0))
  }

  /** The dice of each roll in the latest action. */
  get pools() {
    return this.events.flatMap((it) => ('roll' in it && it.roll ? it.roll.pool : []))
  }

  get log() {
    return logLines(this.game.mission, this.events).map(({ text }) => text)
  }

  destinations(hero: string) {
    return this.options(hero)
      .flatMap((action) => (action.do === 'move' ? action.to : []))
      .sort()
  }

  /** A beam's sections are run together: 'C+D'. */
  targets(hero: string, weapon: string) {
    return this.options(hero)
      .flatMap((it) => (it.do === 'attack' && it.weapon === weapon ? [[it.target].flat()] : []))
      .map((target) => target.join('+'))
      .sort()
  }

  private options(hero: string) {
    const { game } = this
    const choices = choicesOf(game, game.mission.creatureNumbers.get(hero)!)
    return choices.map((choice) => actionOf(game, choice))
  }

  private perform(action: Action) {
    const game = RULES.copy(this.game)
    const events: GameEvent[] = []
    this.recorded = RULES.perform(game, action, (it) => events.push(it)).rolls ?? []
    this.game = game
    this.note(events)
    return this
  }

  private note(events: GameEvent[]) {
    this.events = events
    this.said.push(...events.flatMap((it) => (it.kind === 'say' ? it.text : [])))
  }
}

/** A game at the start of round 1. */
export const play = (sketch: Sketch | Level = {}, options = {}) => new Table(sketch, options)

/** A game in the Action phase of round 1, with no move made. */
export const act = (sketch: Sketch = {}, options = {}) => play(sketch, options).endPhase()
