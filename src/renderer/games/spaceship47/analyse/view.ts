import {
  linkSpots,
  sectionSpots,
  type AnalysisView,
  type Spot,
} from '@renderer/features/analyse/analysis-view'
import { amountText, percent } from '@shared/base/text'
import { pairOf, type Tally } from '@shared/games/spaceship47/analysis/tally'
import type { Level } from '@shared/games/spaceship47/model/schema'
import CastTab from './CastTab.vue'

/** Arrows for Scouts' moves that are rarer than this would hide the links. */
const RARE = 0.05

const pairs =
  (field: 'shots' | 'leaps') =>
  (level: Level, tally: Tally): Spot[] =>
    Object.entries(tally[field]).map(([key, count]) => {
      const [from, to] = pairOf(level, key)
      const [a, b] = [from, to].map((at) => level.map.sections[at].id)
      const value = count / tally.games
      return from === to
        ? { place: { section: from }, name: `Within ${a}`, value }
        : { place: { from, to }, name: `${a} to ${b}`, value }
    })

export const SPACESHIP_47_VIEW: AnalysisView<Level, Tally> = {
  heatMaps: {
    visited: {
      label: 'Visits',
      legend: 'Games in which a Hero goes there',
      paint: 'accent',
      text: percent,
      spots: sectionSpots('visited'),
    },
    hurt: {
      label: 'Damage',
      legend: 'Damage that Heroes take there, per game',
      paint: 'danger',
      text: amountText,
      spots: sectionSpots('hurt'),
    },
    moves: {
      label: 'Moves',
      legend: 'Heroes’ moves that way, per game',
      paint: 'accent',
      text: amountText,
      isLines: true,
      spots: (level, tally) => [
        ...linkSpots(level, tally.crossings, tally.games),
        ...pairs('leaps')(level, tally).filter(({ value }) => value >= RARE),
      ],
    },
    shots: {
      label: 'Attacks',
      legend: 'Attacks along each sight line, by either side, per game',
      paint: 'enemy',
      text: amountText,
      isLines: true,
      spots: pairs('shots'),
    },
  },
  firstHeatMap: 'hurt',
  tab: { label: 'Cast', component: CastTab },
}
