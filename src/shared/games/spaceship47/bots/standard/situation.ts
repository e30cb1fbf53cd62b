import { memoize } from '../../../../base/memoize'
import { linkBetween, sectionNumbers } from '../../../../map/board'
import type { Routes } from '../../../../map/routes'
import { OFF_MAP, type Game, type Mission } from '../../engine/game'
import { hasStatus, usesLeft } from '../../engine/position'
import type { Temperament } from '../bot'
import { plotOf, positiveParts, type Plot, type Script, type ScriptedChange } from './changes'
import { CostMap, SHELTER } from './cost-map'
import { estimatesOf, lastingPartOf, type Estimates } from './estimates'
import { eventHazardsOf, terrainHazardsIn, watchOf, type EventHazard, type Hazard } from './hazards'
import { Lines, type Firing } from './lines'

/** Some sections, with the key that their fields are kept under. */
export interface Place {
  key: number
  sections: readonly number[]
}

const MOST_NUMBERS_KEPT = 3_000_000
const MOST_LINK_STATES_KEPT = 6
const MOST_ESTIMATES_KEPT = 8
const MOST_COST_MAPS_KEPT = 2000
const MOST_IN_MIND = 12
/** Each holder and hazard takes a bit of a cost map's key. Any more are treated as they come. */
const MOST_IN_A_KEY = 24

/** What has been worked out from one set of estimates. */
interface Known {
  estimates: Estimates
  holderBit: number[]
  byRoutes: Map<Routes, { lines: Lines; costMaps: Map<number | string, CostMap> }>
}

const NO_HAZARDS: Hazard[] = []

const listsOf = (game: Game) => [
  game.statuses,
  game.terrain,
  game.trackers,
  game.type,
  game.left,
  game.section,
]

function isSame(a: readonly number[], b: readonly number[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false
  return true
}

/** A bot's reading of the game in front of it. Whatever it keeps depends only on the position. */
export class Situation {
  readonly plot: Plot
  game!: Game
  estimates!: Estimates
  costs!: CostMap
  /** Those on the map, or in a crowd just the nearest. */
  enemies: number[] = []
  /** The enemies that the cost map does not account for. */
  rovers: number[] = []
  /** Where those would see a Hero, and raise an alarm. */
  watched = NO_HAZARDS
  /** The hazards of events that are armed. */
  hazards: readonly EventHazard[] = []
  /** Until a tracker or an event ends the game, this round included. */
  roundsLeft = Infinity
  /** What has been worked out since the last reading: by task and Hero, and by goal. */
  readonly labours: number[]
  readonly readiest = new Map<object, { hero: number; cost: number }>()
  /** The changes that open each link. */
  readonly openers = new Map<number, ScriptedChange[]>()
  /** The links that a list of effects opens. */
  readonly doorsOf = memoize((script: Script) =>
    [...this.openers].flatMap(([link, all]) =>
      all.some((it) => it.script === script) ? link : [],
    ),
  )

  private readonly eventHazards: EventHazard[]
  private readonly lastRound: number
  private readonly places = new Map<string, Place>()
  private readonly kept = new Map<string, Known>()
  private known!: Known
  private routes: Routes | undefined
  /** What the estimates were last looked up by. */
  private bases: number[][] = []
  private asRead: number[][] = []
  private readonly spentWeapons: number[]

  constructor(
    readonly mission: Mission,
    readonly temperament: Temperament,
  ) {
    const { board } = mission
    this.plot = plotOf(mission)
    this.eventHazards = eventHazardsOf(mission, this.plot).slice(0, MOST_IN_A_KEY)
    this.labours = mission.tasks.flatMap(() => mission.heroes.map(() => NaN))
    this.spentWeapons = mission.heroes.map(() => 0)
    this.lastRound = Math.min(
      ...this.plot.losing.flatMap(({ when, repeat, delay }) =>
        positiveParts(when).flatMap(({ round }) => (round ? round + delay - (repeat ? 0 : 1) : [])),
      ),
    )
    for (const change of this.plot.all('link')) {
      if (change.state !== 'open') continue
      const [from, to] = sectionNumbers(board, change.between)
      const { link } = linkBetween(board, from, to)!
      this.openers.set(link, [...(this.openers.get(link) ?? []), change])
    }
  }

  read(game: Game): void {
    const { creatures, heroCount, heroes, usesFormat2 } = this.mission
    this.game = game
    if (this.labours.length > 0) this.labours.fill(NaN)
    if (this.readiest.size > 0) this.readiest.clear()
    if (usesFormat2 || !this.known) this.estimate()
    if (usesFormat2)
      [this.routes, this.asRead] = [game.routes, listsOf(game).map((it) => it.slice())]
    this.enemies = []
    let key = 0
    for (let enemy = heroCount; enemy < creatures.length; enemy++) {
      if (game.section[enemy] === OFF_MAP) continue
      this.enemies.push(enemy)
      if (this.isHolding(enemy)) key += this.known.holderBit[enemy]
    }
    if (this.enemies.length > MOST_IN_MIND) this.enemies = this.nearest(this.enemies)
    this.rovers = this.enemies.filter((enemy) => !this.isHolding(enemy))
    if (this.eventHazards.length > 0) this.hazards = this.eventHazards.filter(this.isArmed)
    for (const hazard of this.hazards)
      key += 2 ** (MOST_IN_A_KEY + this.eventHazards.indexOf(hazard))
    if (usesFormat2) {
      const holding = this.enemies.filter((enemy) => this.isHolding(enemy))
      const more = [...terrainHazardsIn(game), ...holding.flatMap((it) => watchOf(this, it))]
      this.rovers = this.rovers.filter((enemy) => !hasStatus(game, enemy, 'noAction'))
      this.watched = this.rovers.flatMap((enemy) => watchOf(this, enemy))
      this.costs = this.costsFor(
        more.reduce((name, it) => `${name} ${it.damage}/${it.cost}/${it.sections}`, `${key}`),
        more,
      )
    } else this.costs = this.costsFor(key, NO_HAZARDS)

    for (let hero = 0; hero < heroCount; hero++) {
      let spent = 0
      const count = Math.min(heroes[hero].weapons.length, 16)
      for (let slot = 0; slot < count; slot++)
        if (usesLeft(game, hero, slot) <= 0) spent |= 1 << slot
      this.spentWeapons[hero] = spent
    }
    this.roundsLeft = this.lastRound >= game.round ? this.lastRound - game.round + 1 : Infinity
    for (const { event, delay } of this.plot.losing) {
      if (delay && game.due[event] > 0 && !game.fired[event])
        this.roundsLeft = Math.min(this.roundsLeft, game.due[event] - game.roundsSurvived)
    }
    for (let tracker = 0; tracker < this.plot.trackers.length; tracker++) {
      const { limit, perRound } = this.plot.trackers[tracker]
      if (limit && perRound)
        this.roundsLeft = Math.min(
          this.roundsLeft,
          Math.ceil((limit - game.trackers[tracker]) / perRound),
        )
    }
  }

  /** Whether no effect has changed anything since the last reading. */
  isAsRead(): boolean {
    const { asRead, game } = this
    return (
      this.routes === game.routes && listsOf(game).every((list, at) => isSame(list, asRead[at]))
    )
  }

  place(sections: readonly number[]): Place {
    const name = sections.join()
    if (!this.places.has(name))
      this.places.set(name, { key: SHELTER + 1 + this.places.size, sections })
    return this.places.get(name)!
  }

  firing(hero: number, enemy: number, section = this.game.section[enemy]): Firing {
    return this.costs.lines.firing(hero, this.spentWeapons[hero], enemy, section)
  }

  /** Whether its defeat would lose the game. */
  isIndispensable(hero: number): boolean {
    if (this.estimates.isPrecious[hero]) return true
    for (let other = 0; other < this.mission.partySize; other++)
      if (other !== hero && this.game.health[other] > 0) return false
    return true
  }

  fieldTo({ key, sections }: Place, hero: number, hurried = false): Float32Array {
    return this.costs.toPlace(hero, hurried, key, sections)
  }

  private estimate(): void {
    const { game } = this
    const bases = [game.type, game.statuses, game.section.map((it) => Number(it === OFF_MAP))]
    if (this.known && bases.every((list, at) => isSame(list, this.bases[at]))) return
    this.bases = bases.map((it) => it.slice())
    const lasting = lastingPartOf(game)
    const key = `${lasting.type.join()} ${lasting.statuses.join('')}`
    if (!this.kept.has(key)) {
      if (this.kept.size >= MOST_ESTIMATES_KEPT) this.kept.clear()
      const estimates = estimatesOf(this.plot, lasting)
      const holders = estimates.holders.slice(0, MOST_IN_A_KEY)
      const holderBit = this.mission.creatures.map((_, creature) =>
        holders.includes(creature) ? 2 ** holders.indexOf(creature) : 0,
      )
      this.kept.set(key, { estimates, holderBit, byRoutes: new Map() })
    }
    this.known = this.kept.get(key)!
    this.estimates = this.known.estimates
  }

  private isHolding(enemy: number): boolean {
    return (
      this.known.holderBit[enemy] > 0 &&
      this.game.section[enemy] === this.mission.creatures[enemy].home
    )
  }

  private nearest(enemies: number[]): number[] {
    const { routes, section } = this.game
    const heroes = section.slice(0, this.mission.heroCount).filter((it) => it !== OFF_MAP)
    const rows = heroes.map((here) => routes.distances(here, 'joined'))
    const gap = (enemy: number) =>
      heroes.some((here) => routes.canTarget(here, section[enemy]))
        ? 0
        : Math.min(...rows.map((row) => row[section[enemy]]))
    return enemies
      .map((enemy) => ({ enemy, gap: gap(enemy) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_IN_MIND)
      .map(({ enemy }) => enemy)
  }

  private readonly isArmed = ({ event, repeats, isArmed }: EventHazard): boolean =>
    (this.game.fired[event] ? repeats : !this.plot.isSecret[event]) && isArmed(this.game)

  /** `more` is the hazards that are not events'. */
  private costsFor(key: number | string, more: readonly Hazard[]): CostMap {
    const { routes } = this.game
    const { byRoutes } = this.known
    let known = byRoutes.get(routes)
    if (!known || known.lines.size > MOST_NUMBERS_KEPT) {
      if (byRoutes.size >= MOST_LINK_STATES_KEPT) byRoutes.clear()
      known = {
        lines: new Lines(this.estimates, routes, new Set(this.openers.keys())),
        costMaps: new Map(),
      }
      byRoutes.set(routes, known)
    }
    let costs = known.costMaps.get(key)
    if (!costs) {
      if (known.costMaps.size >= MOST_COST_MAPS_KEPT) known.costMaps.clear()
      const holders = this.estimates.holders.filter((enemy) => this.isHolding(enemy))
      const hazards = [...this.hazards, ...more]
      costs = new CostMap(this.estimates, this.temperament, known.lines, holders, hazards)
      known.costMaps.set(key, costs)
    }
    return costs
  }
}
