import { useDocument } from '@renderer/state/document'
import { defineProvided } from '@renderer/state/provided'
import type { AnyLevel, Rulesets } from '@shared/level/ruleset'
import type { Analysable } from '@shared/simulation/analyst'
import type { AnyTally } from '@shared/simulation/tally'
import type { Component } from 'vue'
import type { HeatMap } from './heat-map'

/** How Analyse shows what is a ruleset's own. Its `Analyst` does the counting. */
export interface AnalysisView<Level = AnyLevel, Tally = AnyTally> {
  heatMaps: Record<string, HeatMap<Level, Tally>>
  /** The one on show at first. */
  firstHeatMap: string
  /** Whether a list of places needs more room for their names. */
  hasLongNames?: boolean
  /** By label. Each is given the `job` and its `tally`. */
  tabs: Record<string, Component>
}

export const useAnalysable =
  defineProvided<Rulesets<Analysable & { analysisView: AnalysisView }>>('analysable')

/** The open level's game. */
export const analysed = () => useAnalysable()[useDocument().ruleset.id]
