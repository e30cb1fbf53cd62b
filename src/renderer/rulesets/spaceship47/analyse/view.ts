import type { Tally } from '@shared/rulesets/spaceship47/analysis/tally'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import type { AnalysisView } from '../../../analyse/analysis-view'
import CastTab from './CastTab.vue'
import { HEAT_MAPS } from './heat-maps'

export const SPACESHIP_47_VIEW: AnalysisView<Level, Tally> = {
  heatMaps: HEAT_MAPS,
  firstHeatMap: 'hurt',
  tabs: { Cast: CastTab },
}
