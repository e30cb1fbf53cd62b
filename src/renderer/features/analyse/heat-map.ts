import type { Paint } from '@shared/drawing/palette'
import type { AnyLevel } from '@shared/level/ruleset'
import type { AnyTally, Counts } from '@shared/simulation/tally'

export type Place = { section: number } | { link: number } | { from: number; to: number }

export interface Spot {
  place: Place
  name: string
  /** For each game. */
  value: number
}

export interface HeatMap<Level = AnyLevel, Tally = AnyTally> {
  label: string
  legend: string
  paint: Paint
  /** Whether heat shows as a line's width, rather than as a tint. */
  isLines?: boolean

  text(value: number): string
  spots(level: Level, tally: Tally): Spot[]
}

export const sectionSpots = ({ map }: AnyLevel, counts: Counts, games: number): Spot[] =>
  map.sections.map(({ id, name }, section) => ({
    place: { section },
    name: name ? `${id}, ${name}` : id,
    value: counts[section] / games,
  }))

export const linkSpots = ({ map }: AnyLevel, counts: Counts, games: number): Spot[] =>
  map.links.map(({ between }, link) => ({
    place: { link },
    name: between.join('–'),
    value: counts[link] / games,
  }))
