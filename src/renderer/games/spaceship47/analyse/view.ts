import type { AnalysisView } from '@renderer/features/analyse/analysis-view'
import type { Tally } from '@shared/games/spaceship47/analysis/tally'
import type { Level } from '@shared/games/spaceship47/model/schema'
import CastTab from './CastTab.vue'
import { HEAT_MAPS } from './heat-maps'

export const SPACESHIP_47_VIEW: AnalysisView<Level, Tally> = {
  heatMaps: HEAT_MAPS,
  firstHeatMap: 'hurt',
  tabs: { Cast: CastTab },
}
