import {
  linkSpots,
  sectionSpots,
  type AnalysisView,
} from '@renderer/features/analyse/analysis-view'
import { perHundred } from '@renderer/features/analyse/words'
import { amountText, percent } from '@shared/base/text'
import type { Tally } from '@shared/games/smuggler/analysis/tally'
import type { Level } from '@shared/games/smuggler/model/schema'
import { nameOfSystem, systemName } from '@shared/games/smuggler/model/words'
import VoyageTab from './VoyageTab.vue'

const lanes = (level: Level, { flown, games }: Tally) =>
  linkSpots(level, flown, games).map((spot, at) => ({
    ...spot,
    name: level.map.links[at].between.map((id) => nameOfSystem(level, id)).join(' – '),
  }))

export const SMUGGLER_VIEW: AnalysisView<Level, Tally> = {
  heatMaps: {
    visited: {
      label: 'Visits',
      legend: 'Games in which the ship stops there, or braves its hazard',
      paint: 'accent',
      text: percent,
      spots: sectionSpots('visited', systemName),
    },
    flown: {
      label: 'Lanes',
      legend: 'Flights along the lane, per game',
      paint: 'accent',
      isLines: true,
      text: amountText,
      spots: lanes,
    },
    wanted: {
      label: 'Wanted',
      legend: 'Wanted counters there at the end of a game',
      paint: 'enemy',
      text: amountText,
      spots: sectionSpots('wanted', systemName),
    },
    deaths: {
      label: 'Deaths',
      legend: 'Captains or ships lost there, per 100 games',
      paint: 'danger',
      text: perHundred,
      spots: sectionSpots('deaths', systemName),
    },
  },
  hasLongNames: true,
  firstHeatMap: 'visited',
  tab: { label: 'Voyage', component: VoyageTab },
}
