import type { AnalysisView } from '@renderer/features/analyse/analysis-view'
import { linkSpots, sectionSpots, type HeatMap } from '@renderer/features/analyse/heat-map'
import { perHundred } from '@renderer/features/analyse/words'
import { amountText, percent } from '@shared/base/text'
import type { Tally } from '@shared/games/smuggler/analysis/tally'
import type { Level } from '@shared/games/smuggler/model/schema'
import { nameOfSystem, systemName } from '@shared/games/smuggler/model/words'
import CreditsTab from './CreditsTab.vue'
import VoyageTab from './VoyageTab.vue'

type Spots = HeatMap<Level, Tally>['spots']

const systems =
  (field: 'visited' | 'wanted' | 'fights' | 'damage' | 'deaths'): Spots =>
  (level, tally) =>
    sectionSpots(level, tally[field], tally.games).map((spot, at) => ({
      ...spot,
      name: systemName(level.map.sections[at]),
    }))

const lanes: Spots = (level, { flown, games }) =>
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
      spots: systems('visited'),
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
      spots: systems('wanted'),
    },
    fights: {
      label: 'Fights',
      legend: 'Blaster fights and ship battles there, per 100 games',
      paint: 'enemy',
      text: perHundred,
      spots: systems('fights'),
    },
    damage: {
      label: 'Damage',
      legend: 'Damage that the ship takes there, per 100 games',
      paint: 'danger',
      text: perHundred,
      spots: systems('damage'),
    },
    deaths: {
      label: 'Deaths',
      legend: 'Captains or ships lost there, per 100 games',
      paint: 'danger',
      text: perHundred,
      spots: systems('deaths'),
    },
  },
  hasLongNames: true,
  firstHeatMap: 'visited',
  tabs: { Credits: CreditsTab, Voyage: VoyageTab },
}
