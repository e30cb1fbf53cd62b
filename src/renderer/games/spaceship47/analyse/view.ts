import {
  linkSpots,
  sectionSpots,
  type AnalysisView,
  type Spot,
} from '@renderer/features/analyse/analysis-view'
import { perHundred } from '@renderer/features/analyse/words'
import { amountText, percent } from '@shared/base/text'
import { pairOf, type Tally } from '@shared/games/spaceship47/analysis/tally'
import type { Level } from '@shared/games/spaceship47/model/schema'
import CastTab from './CastTab.vue'

const pairs =
  (field: 'heroShots' | 'enemyShots' | 'leaps') =>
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
    fallen: {
      label: 'Falls',
      legend: 'Heroes who fall there, per 100 games',
      paint: 'danger',
      text: perHundred,
      spots: sectionSpots('fallen'),
    },
    links: {
      label: 'Links',
      legend: 'Crossings by Heroes, per game',
      paint: 'accent',
      text: amountText,
      isLines: true,
      spots: (level, { crossings, games }) => linkSpots(level, crossings, games),
    },
    leaps: {
      label: 'Scouting',
      legend: 'Scouts’ moves where there is no link, per game',
      paint: 'accent',
      text: amountText,
      isLines: true,
      spots: pairs('leaps'),
    },
    heroShots: {
      label: 'Hero shots',
      legend: 'Heroes’ attacks along each sight line, per game',
      paint: 'hero',
      text: amountText,
      isLines: true,
      spots: pairs('heroShots'),
    },
    enemyShots: {
      label: 'Enemy shots',
      legend: 'Enemies’ attacks along each sight line, per game',
      paint: 'enemy',
      text: amountText,
      isLines: true,
      spots: pairs('enemyShots'),
    },
  },
  firstHeatMap: 'hurt',
  tabs: { Cast: CastTab },
}
