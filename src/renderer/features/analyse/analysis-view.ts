import type { AnyLevel } from '@shared/level/ruleset'
import type { AnyTally } from '@shared/simulation/tally'
import type { Component } from 'vue'
import type { HeatMap } from './heat-map'

/** How Analyse shows what is a ruleset's own. Its `Analyst` does the counting. */
export interface AnalysisView<Level = AnyLevel, Tally = AnyTally> {
  heatMaps: Record<string, HeatMap<Level, Tally>>
  /** The one on show at first. */
  firstHeatMap: string
  /** By label. Each is given the `job` and its `tally`. */
  tabs: Record<string, Component>
}
