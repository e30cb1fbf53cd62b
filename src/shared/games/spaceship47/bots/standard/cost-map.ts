import { BARRED, type Temperament } from '../bot'
import type { Estimates } from './estimates'
import type { Hazard } from './hazards'
import type { Firing, Lines } from './lines'

/** In a hurry, only this share of a danger counts. */
const HASTE = 0.2
const PRECIOUS = 2.5
/** The share of a fight's rounds that counts in choosing where to fight from. Friends do the rest. */
const OWN_SHARE = 0.5

/**
 * What it costs each Hero to get about, given the enemies who hold their places and the hazards that
 * are armed. A field gives, for each section, the rounds and danger between there and a goal.
 */
export class CostMap {
  private readonly tolls: Float32Array[] = []
  private readonly placeFields: Float32Array[][] = []
  private readonly fightFields: Map<Firing, Float32Array>[] = []
  /** The rounds spent clearing a section that holders fill. */
  private readonly blockades: Float32Array

  constructor(
    private readonly estimates: Estimates,
    private readonly temperament: Temperament,
    readonly lines: Lines,
    private readonly holders: readonly number[],
    private readonly hazards: readonly Hazard[],
  ) {
    const { board, creatures, heroes } = estimates.mission
    this.blockades = lines.row()
    for (const enemy of holders) {
      const home = creatures[enemy].home!
      if (holders.filter((other) => creatures[other].home === home).length < board.spaces[home])
        continue
      const rate = heroes.reduce(
        (sum, _, hero) => sum + Math.max(...lines.firing(hero, 0, enemy, home).rate),
        0,
      )
      this.blockades[home] = Math.min(BARRED / 4, creatures[enemy].health / rate)
    }
  }

  /** The cost of ending a round in each section. */
  toll(hero: number, hurried: boolean): Float32Array {
    return (this.tolls[2 * hero + Number(hurried)] ??= this.findToll(hero, hurried))
  }

  /** To any of `sections`, which `key` stands for. */
  toPlace(hero: number, hurried: boolean, key: number, sections: readonly number[]): Float32Array {
    const fields = (this.placeFields[2 * hero + Number(hurried)] ??= [])
    return (fields[key] ??= this.spread(hero, hurried, sections, () => 0))
  }

  /** To the place that is safest to stay in. */
  toShelter(hero: number): Float32Array {
    const toll = this.toll(hero, false)
    const fields = (this.placeFields[2 * hero] ??= [])
    return (fields[SHELTER] ??= this.spread(
      hero,
      false,
      [...toll.keys()],
      (section) => 6 * toll[section],
    ))
  }

  /** To a good place to attack an enemy from, with the fight counted in. */
  toFight(hero: number, hurried: boolean, firing: Firing, enemy: number): Float32Array {
    const fields = (this.fightFields[2 * hero + Number(hurried)] ??= new Map())
    let field = fields.get(firing)
    if (field) return field
    const toll = this.toll(hero, hurried)
    const { health } = this.estimates.mission.creatures[enemy]
    field = this.spread(hero, hurried, firing.sections, (section) => {
      // A weapon that runs out leaves the rest to one that does not.
      const rate = (firing.rate[section] + 2 * firing.steady[section]) / 3
      return Math.min(BARRED / 8, OWN_SHARE * (health / rate)) * (1 + toll[section] / 2)
    })
    fields.set(firing, field)
    return field
  }

  private findToll(hero: number, hurried: boolean): Float32Array {
    const { harm, isPrecious, mission } = this.estimates
    const { health } = mission.creatures[hero]
    // A point matters more to one who has few.
    const perPoint =
      this.temperament.caution *
      (5 / health) *
      (isPrecious[hero] ? PRECIOUS : 1) *
      (hurried ? HASTE : 1)
    const toll = this.lines.row()
    for (const enemy of this.holders) {
      const exposure = this.lines.exposure(enemy, mission.creatures[enemy].home!)
      // Its attack goes to just one of those in reach.
      const share = harm[enemy][hero] / Math.sqrt(isPrecious[hero] ? 1 : mission.partySize)
      for (let section = 0; section < toll.length; section++)
        toll[section] += exposure[section] * share * perPoint
    }
    for (const { sections, damage, cost } of this.hazards) {
      for (const section of sections)
        toll[section] += cost + (damage >= health ? 60 : 1.5 * damage * perPoint)
    }
    return toll
  }

  private spread(
    hero: number,
    hurried: boolean,
    goals: readonly number[],
    costAt: (section: number) => number,
  ): Float32Array {
    const { into } = this.lines.waysOf(hero)
    const toll = this.toll(hero, hurried)
    const field = this.lines.row().fill(Infinity)
    const queue = [...goals]
    for (const goal of goals) field[goal] = costAt(goal)
    for (const to of queue) {
      for (const { from, chance, door } of into[to]) {
        const waiting = (1 / chance - 1) * (1 + toll[from])
        const barred = door === undefined ? 0 : BARRED
        const cost = Math.fround(field[to] + 1 + toll[to] + this.blockades[to] + waiting + barred)
        if (cost >= field[from]) continue
        field[from] = cost
        queue.push(from)
      }
    }
    return field
  }
}

/** The key that no place may use. */
export const SHELTER = 0
