import { Refusal, type GameRules } from './rules'

/** The game after an action, or after set-up. */
interface Moment<Game, Action, GameEvent> {
  action?: Action
  /** What the set-up rolled, if anything. An action holds its own. */
  rolls?: string[]
  game: Game
  events: GameEvent[]
  /** True where the action followed by itself, so that undo takes it back with its cause. */
  automatic?: boolean
}

interface Stop {
  /** Counted from 1. */
  number: number
  reason: string
}

/** A game's moments from set-up on. It never changes: each method returns another. */
export class Timeline<Game, Action, GameEvent> {
  constructor(
    private readonly rules: GameRules<Game, Action, GameEvent>,
    readonly moments: readonly Moment<Game, Action, GameEvent>[],
    readonly position = moments.length - 1,
  ) {}

  get game(): Game {
    return this.moments[this.position].game
  }

  /** The moments up to the present one. */
  get past(): readonly Moment<Game, Action, GameEvent>[] {
    return this.moments.slice(0, this.position + 1)
  }

  get actions(): Action[] {
    return this.past.flatMap((moment) => moment.action ?? [])
  }

  get firstRolls(): string[] | undefined {
    return this.moments[0].rolls
  }

  get canUndo(): boolean {
    return this.position > 0
  }

  get canRedo(): boolean {
    return this.position < this.moments.length - 1
  }

  /**
   * Plays on from the present moment, with whatever follows by itself.
   * It stops short of any such action that someone is to make `byHand`, as a step of its own.
   * @throws Refusal
   */
  play(action: Action, byHand?: (action: Action) => boolean): Timeline<Game, Action, GameEvent> {
    const first = this.after(this.game, action)
    const moments = [...this.past, byHand?.(action) ? { ...first, automatic: false } : first]
    for (;;) {
      const { game } = moments[moments.length - 1]
      const next = this.rules.followUp(game)
      if (!next || byHand?.(next)) return new Timeline(this.rules, moments)
      moments.push(this.after(game, next))
    }
  }

  /** Plays recorded actions for as long as they are legal. */
  replay(actions: readonly Action[]): { timeline: Timeline<Game, Action, GameEvent>; stop?: Stop } {
    const moments = [...this.past]
    const timeline = () => new Timeline(this.rules, moments)
    for (const [index, action] of actions.entries()) {
      const { game } = moments[moments.length - 1]
      try {
        moments.push(this.after(game, action))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        return { timeline: timeline(), stop: { number: index + 1, reason: error.message } }
      }
    }
    return { timeline: timeline() }
  }

  /** With the later moments of `longer`, which begins with the same actions, still to redo. */
  continuedAs(longer: Timeline<Game, Action, GameEvent>): Timeline<Game, Action, GameEvent> {
    const moments = [...this.moments, ...longer.moments.slice(this.moments.length)]
    return new Timeline(this.rules, moments, this.position)
  }

  at(position: number): Timeline<Game, Action, GameEvent> {
    const within = Math.max(0, Math.min(position, this.moments.length - 1))
    return new Timeline(this.rules, this.moments, within)
  }

  undo(): Timeline<Game, Action, GameEvent> {
    let position = this.position
    while (this.moments[position].automatic) position--
    return this.at(position - 1)
  }

  redo(): Timeline<Game, Action, GameEvent> {
    let position = this.position + 1
    while (this.moments[position + 1]?.automatic) position++
    return this.at(position)
  }

  private after(before: Game, action: Action): Moment<Game, Action, GameEvent> {
    const game = this.rules.copy(before)
    const events: GameEvent[] = []
    const recorded = this.rules.perform(game, action, (event) => events.push(event))
    return { action: recorded, game, events, automatic: !!this.rules.followUp(before) }
  }
}
