import { linkBetween, sectionNumbers } from '../../../map/board'
import type { Routes } from '../../../map/routes'
import { OFF_MAP, usesLeft, type Game, type Mission } from '../engine/game'
import { changesIn } from '../model/effect-kinds'
import type { Temperament } from './bot'
import { estimatesOf, positiveParts, type Estimates } from './estimates'
import { hazardsOf, type Hazard } from './hazards'
import { Lines, type Firing } from './lines'
import { SHELTER, Terrain } from './terrain'

/** Some sections, with the key that their fields are kept under. */
export interface Place {
  key: number
  sections: readonly number[]
}

const MOST_NUMBERS_KEPT = 3_000_000
const MOST_LINK_STATES_KEPT = 6
const MOST_IN_MIND = 12
/** Each holder and hazard takes a bit of a terrain's key. Any more are treated as they come. */
const MOST_IN_A_KEY = 24

/** A bot's reading of the game in front of it. Whatever it keeps depends only on the position. */
export class Situation {
  readonly estimates: Estimates
  game!: Game
  terrain!: Terrain
  /** Those on the map, or in a crowd just the nearest. */
  enemies: number[] = []
  /** The enemies that the terrain does not account for. */
  rovers: number[] = []
  /** Until a tracker or an event ends the game, this round included. */
  roundsLeft = Infinity
  /** The events that open each link. */
  readonly openers = new Map<number, number[]>()

  private readonly hazards: Hazard[]
  private readonly holderBit: number[]
  private readonly lastRound: number
  private readonly places = new Map<string, Place>()
  private known = new Map<Routes, { lines: Lines; terrains: Map<number, Terrain> }>()
  private readonly spentWeapons: number[]

  constructor(
    readonly mission: Mission,
    readonly temperament: Temperament,
  ) {
    const { board, level } = mission
    this.estimates = estimatesOf(mission)
    this.hazards = hazardsOf(this.estimates).slice(0, MOST_IN_A_KEY)
    const holders = this.estimates.holders.slice(0, MOST_IN_A_KEY)
    this.holderBit = mission.creatures.map((_, creature) =>
      holders.includes(creature) ? 2 ** holders.indexOf(creature) : 0,
    )
    this.spentWeapons = mission.heroes.map(() => 0)
    this.lastRound = Math.min(
      ...this.estimates.losing.flatMap(({ when, repeat }) =>
        positiveParts(when).flatMap(({ round }) => (round ? round - (repeat ? 0 : 1) : [])),
      ),
    )
    level.events.forEach((it, event) => {
      for (const { between, state } of changesIn([it], 'link')) {
        if (state !== 'open') continue
        const [from, to] = sectionNumbers(board, between)
        const { link } = linkBetween(board, from, to)!
        this.openers.set(link, [...(this.openers.get(link) ?? []), event])
      }
    })
  }

  read(game: Game): void {
    const { creatures, heroCount, heroes, level } = this.mission
    this.game = game
    this.enemies = []
    let key = 0
    for (let enemy = heroCount; enemy < creatures.length; enemy++) {
      if (game.section[enemy] === OFF_MAP) continue
      this.enemies.push(enemy)
      if (this.isHolding(enemy)) key += this.holderBit[enemy]
    }
    if (this.enemies.length > MOST_IN_MIND) this.enemies = this.nearest(this.enemies)
    this.rovers = this.enemies.filter((enemy) => !this.isHolding(enemy))
    for (let index = 0; index < this.hazards.length; index++) {
      if (this.isArmed(this.hazards[index])) key += 2 ** (MOST_IN_A_KEY + index)
    }
    this.terrain = this.terrainFor(key)

    for (let hero = 0; hero < heroCount; hero++) {
      let spent = 0
      const count = Math.min(heroes[hero].weapons.length, 16)
      for (let slot = 0; slot < count; slot++)
        if (usesLeft(game, hero, slot) <= 0) spent |= 1 << slot
      this.spentWeapons[hero] = spent
    }
    this.roundsLeft = this.lastRound >= game.round ? this.lastRound - game.round + 1 : Infinity
    for (let tracker = 0; tracker < level.trackers.length; tracker++) {
      const { limit, perRound } = level.trackers[tracker]
      if (limit && perRound)
        this.roundsLeft = Math.min(
          this.roundsLeft,
          Math.ceil((limit - game.trackers[tracker]) / perRound),
        )
    }
  }

  place(sections: readonly number[]): Place {
    const name = sections.join()
    if (!this.places.has(name))
      this.places.set(name, { key: SHELTER + 1 + this.places.size, sections })
    return this.places.get(name)!
  }

  firing(hero: number, enemy: number): Firing {
    return this.terrain.lines.firing(hero, this.spentWeapons[hero], enemy, this.game.section[enemy])
  }

  fieldTo({ key, sections }: Place, hero: number, hurried = false): Float32Array {
    return this.terrain.toPlace(hero, hurried, key, sections)
  }

  private isHolding(enemy: number): boolean {
    return (
      this.holderBit[enemy] > 0 && this.game.section[enemy] === this.mission.creatures[enemy].home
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

  private isArmed({ event, repeats, isArmed }: Hazard): boolean {
    return (repeats || !this.game.fired[event]) && isArmed(this.game)
  }

  private terrainFor(key: number): Terrain {
    const { routes } = this.game
    let known = this.known.get(routes)
    if (!known || known.lines.size > MOST_NUMBERS_KEPT) {
      if (this.known.size >= MOST_LINK_STATES_KEPT) this.known = new Map()
      known = {
        lines: new Lines(this.estimates, routes, new Set(this.openers.keys())),
        terrains: new Map(),
      }
      this.known.set(routes, known)
    }
    let terrain = known.terrains.get(key)
    if (!terrain) {
      const holders = this.estimates.holders.filter((enemy) => this.isHolding(enemy))
      const hazards = this.hazards.filter((hazard) => this.isArmed(hazard))
      terrain = new Terrain(this.estimates, this.temperament, known.lines, holders, hazards)
      known.terrains.set(key, terrain)
    }
    return terrain
  }
}
