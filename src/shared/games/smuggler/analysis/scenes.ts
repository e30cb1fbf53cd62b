import type { Scenes } from '../../../simulation/analyst'
import type { GameTimeline } from '../engine/play'
import type { Tally } from './tally'

export const SCENES: Scenes<GameTimeline['moments'][number], Tally> = {
  of: ({ game: { at, outcome, cause } }) => ({
    at,
    fallen: outcome === 'lost' && cause !== 'time' ? [at] : [],
  }),
  fallen: (tally) => tally.deaths,
  fallenText: 'Captains or ships lost',
}
