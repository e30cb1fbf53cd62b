// What places, routes and results are worth to this crew today, as guesses in credits.
import type { Game, Roll, TableRoll } from '../engine/game'
import { worthOf } from '../engine/luck'
import { chancesOf, effectsOf, isEntanglement, modifierOf, resultOf, rowsOf } from '../engine/odds'
import { CAPTAIN, hasPort, isPlanet, NONE, type Route } from '../engine/scenario'
import { bonusOf, combatants, damageTo, holdFor, skillOf } from '../engine/ship'
import {
  DICE_CHANCES,
  highOf,
  meanOf,
  rowAt,
  rowChances,
  type Effect,
  type TableId,
} from '../model/tables'
import { DARINGS, LOAD_KINDS, type EffectKind, type LoadKind } from '../model/terms'
import { best, creditsLacking, lacking, needsRun, sum, wantedOver } from './needs'
import { billOf, flightFund } from './repairs'

/** The scenario itself. */
export const STAKE = 30_000
/** One step towards the goal: a load smuggled, an enemy down. */
export const STEP = 3500
/** How many systems a rolled destination is taken to be away. */
const USUAL_TRIP = 2.5

/** The last circles are kept for saving the captain's life. */
export const circleWorth = (luck: number) => (luck <= 2 ? 2200 : luck <= 5 ? 900 : 450)

const amountOf = ({ amount, dice }: Effect) => meanOf(amount, dice)

/** A table's modifier wherever it is rolled, and the worth of its rows and of each roll on it. */
interface Rolled {
  base: number
  rows: number[]
  means: Map<number, number>
}

/** It holds for one decision, and works each thing out when first asked. */
export class Outlook {
  private readonly known = new Map<string, number>()
  private readonly tables: Partial<Record<TableId, Rolled>> = {}
  /** The game as it would be somewhere else. */
  private readonly view: Game

  constructor(readonly game: Game) {
    this.view = { ...game }
  }

  private once(key: string, work: () => number): number {
    let value = this.known.get(key)
    if (value === undefined) this.known.set(key, (value = work()))
    return value
  }

  /** The mean amount of that effect from one roll. */
  private mean(table: TableId, modifier: number, kind: EffectKind): number {
    const rows = rowsOf(this.game, table)
    return rowChances(rows, 2, modifier).reduce(
      (total, chance, row) =>
        total +
        chance * sum(rows[row].effects ?? [], (it) => (it.kind === kind ? amountOf(it) : 0)),
      0,
    )
  }

  get bill(): number {
    return this.once('bill', () => billOf(this.game))
  }

  /** The cost of one hit, which grows as the ship nears a fatal one. */
  get hit(): number {
    return this.once('hit', () => {
      const { game } = this
      const frail = (['cockpit', 'generator', 'power-core'] as const).filter(
        (part) => damageTo(game, part) > 0,
      )
      return 450 + (frail.length * STAKE) / (game.luck > 0 ? 100 : 20)
    })
  }

  private fight(troopers: number): number {
    const { game } = this
    const kills = this.once('blasters', () =>
      sum(combatants(game), (it) =>
        this.mean('trooperTarget', bonusOf(game, it, 'blaster'), 'kill'),
      ),
    )
    const shot = this.once('shot', () => {
      const target = best(combatants(game), (it) => -skillOf(game, it, 'blaster'))!
      const death = target.item === CAPTAIN && game.luck < 2 ? STAKE : 3000
      return sum(
        [['kill', death] as const, ['wound', 500] as const],
        ([kind, cost]) => cost * this.mean('crewTarget', target.worth, kind),
      )
    })
    return STEP * Math.min(troopers, lacking(game, 'troopers')) - shot * shotsFrom(troopers, kills)
  }

  private battle(fighters: number): number {
    const { game } = this
    const { guns, shields, hull } = game.levels
    const kills = this.once('turrets', () => {
      const gunners = combatants(game)
      const skill = best(gunners, (it) => bonusOf(game, it, 'gunnery'))!.worth
      const turrets = gunners.length > 1 ? 1.4 : 1
      return turrets * this.mean('fighterTarget', skill + guns - 1, 'kill')
    })
    const hits = this.once('hits', () => {
      const piloting = best(game.crew, (it) => bonusOf(game, it, 'piloting'))!.worth
      const faults = damageTo(game, 'cockpit') + damageTo(game, 'lateral-control')
      return this.mean('shipTarget', 1 + faults - piloting - shields, 'damage')
    })
    const taken = (hits * shotsFrom(fighters, kills)) / (1 + hull / 2)
    return STEP * Math.min(fighters, lacking(game, 'fighters')) - this.hit * taken * (1 + taken / 8)
  }

  /** Of one new Wanted counter. */
  get counter(): number {
    return this.once('counter', () => {
      if (wantedOver(this.game) > -4) return -1200
      return lacking(this.game, 'troopers') + lacking(this.game, 'fighters') > 0 ? 50 : -90
    })
  }

  /** What a load is worth besides its pay. */
  credit(kind: LoadKind): number {
    return kind === 'contraband' && lacking(this.game, 'smuggled') > 0 ? STEP : 0
  }

  /** Of one credit earned. A rich captain with no need of more takes fewer risks for it. */
  get thrift(): number {
    return creditsLacking(this.game) > 0 || this.game.credits < 6000 ? 1 : 0.4
  }

  /** Undefined where the bot has no better guess than `worthOf`, which has one for every kind. */
  private effect(effect: Effect, table: TableId): number | undefined {
    const amount = amountOf(effect)
    const { cost = 0, wanted = 0 } = effect
    switch (effect.kind) {
      case 'troopers':
        return this.fight(amount)
      case 'fighters':
        return this.battle(amount)
      case 'job':
      case 'goods': {
        if (cost > Math.max(0, this.game.credits - flightFund(this.game))) return 0
        const [pays, marked] =
          effect.kind === 'job' ? [amount * USUAL_TRIP, 1 + USUAL_TRIP] : [amount - cost, 2]
        const worth = pays * this.thrift + wanted * marked * this.counter
        return Math.max(0, worth + this.credit(table as LoadKind))
      }
      case 'roll':
        return effect.table === 'cards' ? 0 : -400
      default:
        return undefined
    }
  }

  row(roll: TableRoll, index: number): number {
    const { game } = this
    const { table } = roll
    const rows = rowsOf(game, table)
    const own = effectsOf(game, table, rows[index]).map((it) => this.effect(it, table))
    const worth = own.some((it) => it !== undefined)
      ? sum(own, (it) => it ?? 0)
      : Math.max(-STAKE, worthOf(game, roll, index))
    const { run } = game.scenario.level.goal
    const daring = run ? DARINGS.findIndex((it) => table === `${it}Run`) : NONE
    const meetsGoal =
      run &&
      daring >= DARINGS.indexOf(run.daring) &&
      needsRun(game) &&
      (!run.best || rows.every((it) => highOf(it) <= highOf(rows[index])))
    return worth + (meetsGoal ? STAKE : 0)
  }

  result(roll: Roll, result: number): number {
    return roll.for === 'table' ? this.row(roll, result) : worthOf(this.game, roll, result)
  }

  /** The part of a roll's modifier that depends on the system. */
  private local(table: TableId, system: number): number {
    const { scenario, wanted } = this.game
    const { modifiers } = scenario.level.tables[table]
    let modifier = isEntanglement(table) ? wanted[system] : 0
    for (const type of scenario.systems[system].types ?? []) modifier += modifiers?.[type] ?? 0
    return modifier
  }

  /** The mean worth of a roll at that system, with so many more Wanted counters on it. */
  private roll(table: TableId, system: number, wanted = 0, who?: readonly number[]): number {
    const { view, game } = this
    const roll: TableRoll = { for: 'table', table, who }
    const known = (this.tables[table] ??= {
      base: modifierOf(game, roll) - this.local(table, game.at),
      rows: [],
      means: new Map(),
    })
    const modifier = known.base + this.local(table, system) + wanted
    const key = 2 * modifier + (game.scenario.systems[system].blockade ? 1 : 0)
    if (!known.means.has(key)) {
      view.at = system
      let mean = 0
      for (let total = 2; total <= 12; total++) {
        const row = resultOf(view, roll, total + modifier)
        mean += DICE_CHANCES[2][total] * (known.rows[row] ??= this.row(roll, row))
      }
      known.means.set(key, mean)
    }
    return known.means.get(key)!
  }

  /** The run through black holes that promises most, given the Luck that could mend it. */
  run(system: number) {
    const { view, game } = this
    const shifts = [0, 1, 2].slice(0, game.luck + 1)
    view.at = system
    return best(DARINGS, (daring) => {
      const roll: TableRoll = { for: 'table', table: `${daring}Run` }
      const rows = rowsOf(game, roll.table)
      const worths = rows.map((_, row) => this.row(roll, row))
      const modifier = modifierOf(view, roll)
      return DICE_CHANCES[2].reduce((mean, chance, total) => {
        if (chance === 0) return mean
        const worthAt = (shift: number) =>
          worths[rowAt(rows, total + modifier + shift)] - shift * circleWorth(game.luck)
        return mean + chance * best(shifts, worthAt)!.worth
      }, 0)
    })!
  }

  private hazard(system: number): number {
    const { hazard } = this.game.scenario.systems[system]
    if (!hazard) return 0
    return this.once(hazard, () =>
      hazard === 'black-holes'
        ? this.run(system).worth
        : -this.hit *
          sum(chancesOf(this.game, { for: 'asteroids' }), (it) => it.result * it.chance),
    )
  }

  /** Its hazards, and the Entanglement at its end. */
  route(route: Route, wanted = 0): number {
    let worth = this.roll('spaceEntanglement', route[route.length - 1], wanted)
    for (let index = 1; index < route.length; index++) worth += this.hazard(route[index])
    return worth
  }

  /** What a day on the ground there brings, whatever the crew does. */
  stay(system: number, wanted = 0): number {
    const { scenario } = this.game
    if (!isPlanet(scenario, system)) return -STAKE
    return hasPort(scenario, system) ? this.roll('portEntanglement', system, wanted) : -250
  }

  /** The kind of load most worth seeking there. */
  market(system: number, who: readonly number[]) {
    const kinds = LOAD_KINDS.filter((kind) => holdFor(this.game, kind) !== NONE)
    return best(kinds, (kind) => this.roll(kind, system, 0, who))
  }
}

/** How many shots so many enemies fire, when the crew fires first and downs `kills` a turn. */
const shotsFrom = (enemies: number, kills: number) =>
  Math.max(0.1 * enemies, (enemies * (enemies + 1)) / 2 / Math.max(kills, 0.1) - 0.8 * enemies)
