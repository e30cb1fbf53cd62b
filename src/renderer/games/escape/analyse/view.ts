import { sectionSpots, type AnalysisView } from '@renderer/features/analyse/analysis-view'
import { perHundred } from '@renderer/features/analyse/words'
import { percent } from '@shared/base/text'
import type { Tally } from '@shared/games/escape/analysis/tally'
import type { Level } from '@shared/games/escape/model/schema'
import CastTab from './CastTab.vue'

export const ESCAPE_VIEW: AnalysisView<Level, Tally> = {
  heatMaps: {
    visited: {
      label: 'Visits',
      legend: 'Games in which a Hero stops there or passes',
      paint: 'accent',
      text: percent,
      spots: sectionSpots('visited'),
    },
    fights: {
      label: 'Fights',
      legend: 'Fights that start with a Hero there, per 100 games',
      paint: 'enemy',
      text: perHundred,
      spots: sectionSpots('fights'),
    },
    hurt: {
      label: 'Wounds',
      legend: 'Hits that Heroes take there, per 100 games',
      paint: 'danger',
      text: perHundred,
      spots: sectionSpots('hurt'),
    },
  },
  firstHeatMap: 'hurt',
  tab: { label: 'Cast', component: CastTab },
}
