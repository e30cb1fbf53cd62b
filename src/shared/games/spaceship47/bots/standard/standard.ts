import { isReady, type Choice, type HeroChoice } from '../../engine/choices'
import type { Phase } from '../../engine/events'
import type { Game, Mission } from '../../engine/game'
import { hasStatus } from '../../engine/position'
import { ActionChooser, worthOfAnyEnemy } from './actions'
import { Agenda } from './agenda'
import { END_PHASE, WEIGHTS, type Bot, type Temperament } from '../bot'
import { Deadline } from './deadline'
import { Foresight } from './foresight'
import { MoveChooser } from './moves'
import { giveOrders, LAST_PATIENT_ROUND, type Order } from './orders'
import { Situation } from './situation'

/** A co-operative party: it lists what must be done, shares that out, and weighs each step. */
export class StandardBot implements Bot {
  private readonly at: Situation
  private readonly agenda: Agenda
  private readonly deadline: Deadline
  private readonly foresight: Foresight
  private readonly mover: MoveChooser
  private readonly chooser: ActionChooser
  private readonly worth: number[]
  private readonly patience: number[]
  private readonly orders: Order[] = []

  // What the orders were made for.
  private game: Game | undefined
  private round = 0
  private phase: Phase = 'movement'
  private progress = 0
  /** Whether the last choice may have set off effects, of which `progress` shows only some. */
  private isStale = false
  /** A bit for each Hero who means to pass this phase. */
  private passed = 0
  /** And for each who has waited for a friend to make room. */
  private waited = 0
  /** And for each who has done something this round. */
  private busy = 0

  constructor(mission: Mission, temperament: Temperament) {
    this.at = new Situation(mission, temperament)
    this.agenda = new Agenda(this.at)
    this.worth = mission.creatures.map(() => 0)
    this.patience = mission.heroes.map(() => 1)
    this.deadline = new Deadline(this.at, this.agenda, this.orders)
    this.foresight = new Foresight(this.at, this.agenda, this.orders, this.deadline, this.worth)
    this.mover = new MoveChooser(this.at, this.orders, this.foresight, this.worth, this.patience)
    this.chooser = new ActionChooser(
      this.at,
      this.agenda,
      this.worth,
      this.orders,
      this.deadline,
      this.foresight,
    )
  }

  begin(): void {
    this.game = undefined
    this.busy = 0
    this.orders.length = 0
    this.agenda.explorer?.forgetFrom(0)
  }

  decide(game: Game): Choice {
    const isNewRound = game !== this.game || game.round !== this.round
    if (game !== this.game) this.patience.fill(1)
    else if (isNewRound) this.losePatience()
    if (isNewRound || game.phase !== this.phase) this.passed = this.waited = 0
    // With no one left to act, a new plan can wait for the next round.
    if (!isNewRound && game.phase === 'action' && !this.isAnyoneReady(game)) return END_PHASE
    const progress = progressOf(game)
    const isChanged = this.isStale && !this.at.isAsRead()
    if (isNewRound || progress !== this.progress || isChanged) this.plan(game)
    this.game = game
    this.round = game.round
    this.phase = game.phase
    this.progress = progress
    const choice = game.phase === 'movement' ? this.move(game) : this.act(game)
    if (choice) this.busy |= 1 << choice.hero
    this.isStale = game.mission.usesFormat2 && !!choice && mayHaveEffects(game, choice)
    return choice ?? END_PHASE
  }

  private isAnyoneReady(game: Game): boolean {
    for (let hero = 0; hero < game.mission.heroCount; hero++) if (isReady(game, hero)) return true
    return false
  }

  /** A danger that does not go away must be faced in the end. Only one who is being escorted may wait. */
  private losePatience(): void {
    const isEscorted = (hero: number) =>
      this.at.estimates.isPrecious[hero] && this.agenda.goals.length > 0
    const usual = this.round < LAST_PATIENT_ROUND ? 1 : 0.1
    for (let hero = 0; hero < this.patience.length; hero++) {
      const isIdle =
        !(this.busy & (1 << hero)) &&
        this.orders[hero]?.slack < Infinity &&
        !isEscorted(hero) &&
        !this.orders[hero].isBackUp
      this.patience[hero] = isIdle ? this.patience[hero] * WEIGHTS.patience : usual
    }
    this.busy = 0
  }

  private plan(game: Game): void {
    const { at, agenda, worth } = this
    at.read(game)
    agenda.review()
    for (const enemy of at.enemies) worth[enemy] = worthOfAnyEnemy(at, enemy)
    for (const { kind, subject } of agenda.goals) {
      if (kind === 'fight')
        worth[subject] += WEIGHTS.wantedEnemy * (at.estimates.isRunner[subject] ? 5 : 1)
    }
    giveOrders(at, agenda, this.orders)
    this.deadline.review()
    this.foresight.review()
    this.passed = 0
  }

  private move(game: Game): HeroChoice | undefined {
    const { heroCount } = game.mission
    // Those who want a place that a friend still fills, or to see how its jump goes, wait for the second pass.
    for (let pass = 0; pass < 2; pass++) {
      for (let hero = 0; hero < heroCount; hero++) {
        const bit = 1 << hero
        if (this.passed & bit || !isReady(game, hero) || (pass === 0 && this.waited & bit)) continue
        const { to, wanted, gain, worth, waits } = this.mover.wishOf(hero, this.passed)
        const power = game.mission.usesFormat2 && this.chooser.insteadOfMoving(hero, worth)
        if (power) return power
        if ((wanted >= 0 || waits) && pass === 0) {
          this.waited |= bit
          continue
        }
        const room = wanted >= 0 ? this.makeRoom(game, hero, wanted, gain) : undefined
        if (room) return room
        if (to !== game.section[hero]) return { do: 'move', hero, to }
        this.passed |= bit
      }
    }
    return undefined
  }

  /**
   * A move by a friend in `section` who loses less by leaving it than `hero` gains by entering.
   * If those friends are hemmed in themselves, it is a move that makes room for one of them.
   */
  private makeRoom(
    game: Game,
    hero: number,
    section: number,
    gain: number,
    asked = 1 << hero,
  ): HeroChoice | undefined {
    for (let friend = 0; friend < game.mission.heroCount; friend++) {
      if (game.section[friend] !== section || asked & (1 << friend) || !isReady(game, friend))
        continue
      const order = this.orders[friend]
      const isSpare = order.isBackUp || (!order.goal && order.slack > 2)
      const bearable =
        gain + (this.orders[hero].goal && !this.orders[hero].isBackUp && isSpare ? 3 : 0)
      const { to, wanted, gain: better } = this.mover.wishOf(friend, this.passed, bearable)
      if (to !== section) return { do: 'move', hero: friend, to }
      const further =
        wanted >= 0 && this.makeRoom(game, friend, wanted, better, asked | (1 << friend))
      if (further) return further
    }
    return undefined
  }

  private act(game: Game): HeroChoice | undefined {
    const { heroCount, usesFormat2 } = game.mission
    // Those who prepare the way for others, as by putting out a fire, act in a first pass.
    for (let pass = usesFormat2 ? 0 : 1; pass < 2; pass++) {
      for (let hero = 0; hero < heroCount; hero++) {
        if (this.passed & (1 << hero) || !isReady(game, hero)) continue
        const kind = this.orders[hero].goal?.kind
        if (pass === 0 && kind !== 'clear' && kind !== 'power') continue
        const choice = !hasStatus(game, hero, 'noAction') && this.chooser.bestOf(hero)
        if (choice) return choice
        this.passed |= 1 << hero
      }
    }
    return undefined
  }
}

function mayHaveEffects({ mission }: Game, choice: HeroChoice): boolean {
  if (choice.do !== 'attack') return choice.do !== 'move'
  const { onHit, onUse } = mission.heroes[choice.hero].arms[choice.weapon]
  return !!(onHit ?? onUse)
}

/** Changes whenever something happens that calls for a new plan. */
function progressOf({ health, standing, done, fired }: Game): number {
  let count = 0
  for (let creature = 0; creature < health.length; creature++) {
    count += health[creature] === 0 ? 2 : standing[creature] === 'in-play' ? 1 : 0
  }
  for (const is of done) if (is) count++
  // An event outweighs the defeats that its waves undo.
  for (const has of fired) if (has) count += 2 * health.length
  return count
}
