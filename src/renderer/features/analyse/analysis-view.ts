import { useDocument } from '@renderer/state/document'
import { defineProvided } from '@renderer/state/provided'
import type { Paint } from '@shared/drawing/palette'
import type { AnyLevel, Rulesets } from '@shared/level/ruleset'
import type { Section } from '@shared/map/schema'
import type { Playable } from '@shared/play/play-rules'
import type { Analysable } from '@shared/simulation/analyst'
import type { AnyTally, Counts } from '@shared/simulation/tally'
import type { Component } from 'vue'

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

const letterAndName = ({ id, name }: Section) => (name ? `${id}, ${name}` : id)

/** The spots of a tally's `field`, which has a count for each section. */
export const sectionSpots =
  <Field extends string>(field: Field, nameOf = letterAndName) =>
  ({ map }: AnyLevel, tally: Pick<AnyTally, 'games'> & Record<Field, Counts>): Spot[] =>
    map.sections.map((it, section) => ({
      place: { section },
      name: nameOf(it),
      value: tally[field][section] / tally.games,
    }))

export const linkSpots = ({ map }: AnyLevel, counts: Counts, games: number): Spot[] =>
  map.links.map(({ between }, link) => ({
    place: { link },
    name: between.join('–'),
    value: counts[link] / games,
  }))

/** How Analyse shows what is a ruleset's own. Its `Analyst` does the counting. */
export interface AnalysisView<Level = AnyLevel, Tally = AnyTally> {
  heatMaps: Record<string, HeatMap<Level, Tally>>
  /** The one on show at first. */
  firstHeatMap: string
  /** Whether a list of places needs more room for their names. */
  hasLongNames?: boolean
  /** The ruleset's own tab. It is given the `job` and its `tally`. */
  tab: { label: string; component: Component }
}

export const useAnalysable =
  defineProvided<Rulesets<Analysable & Playable & { analysisView: AnalysisView }>>('analysable')

/** The open level's game. */
export const analysed = () => useAnalysable()[useDocument().ruleset.id]
