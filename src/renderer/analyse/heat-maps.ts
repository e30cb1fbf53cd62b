// What each heat map measures, and where.
import type { Paint } from '@shared/drawing/palette'
import { pairOf, type Tally } from '@shared/rulesets/spaceship47/analysis/tally'
import type { Mission } from '@shared/rulesets/spaceship47/engine/mission'
import { percent } from '@shared/text'
import { amountText } from './words'

export type Place = { section: number } | { link: number } | { from: number; to: number }

export interface Spot {
  place: Place
  name: string
  /** For each game. */
  value: number
}

export interface HeatMap {
  label: string
  legend: string
  paint: Paint
  /** Whether heat shows as a line's width, rather than as a tint. */
  isLines?: boolean
  text(value: number): string
  spots(mission: Mission, tally: Tally): Spot[]
}

const sections =
  (field: 'visited' | 'hurt' | 'fallen') =>
  ({ level }: Mission, tally: Tally): Spot[] =>
    level.map.sections.map(({ id, name }, section) => ({
      place: { section },
      name: name ? `${id}, ${name}` : id,
      value: tally[field][section] / tally.games,
    }))

const pairs =
  (field: 'heroShots' | 'enemyShots' | 'leaps') =>
  (mission: Mission, tally: Tally): Spot[] =>
    Object.entries(tally[field]).map(([key, count]) => {
      const [from, to] = pairOf(mission, key)
      const { ids } = mission.board
      const value = count / tally.games
      return from === to
        ? { place: { section: from }, name: `Within ${ids[from]}`, value }
        : { place: { from, to }, name: `${ids[from]} to ${ids[to]}`, value }
    })

const links = ({ level }: Mission, tally: Tally): Spot[] =>
  level.map.links.map(({ between }, link) => ({
    place: { link },
    name: between.join('–'),
    value: tally.crossings[link] / tally.games,
  }))

export const HEAT_MAPS = {
  visited: {
    label: 'Visits',
    legend: 'Games in which a Hero goes there',
    paint: 'accent',
    text: percent,
    spots: sections('visited'),
  },
  hurt: {
    label: 'Damage',
    legend: 'Damage that Heroes take there, per game',
    paint: 'danger',
    text: amountText,
    spots: sections('hurt'),
  },
  fallen: {
    label: 'Falls',
    legend: 'Heroes who fall there, per 100 games',
    paint: 'danger',
    text: (value) => amountText(value * 100),
    spots: sections('fallen'),
  },
  links: {
    label: 'Links',
    legend: 'Crossings by Heroes, per game',
    paint: 'accent',
    text: amountText,
    isLines: true,
    spots: links,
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
} satisfies Record<string, HeatMap>

export type HeatName = keyof typeof HEAT_MAPS
