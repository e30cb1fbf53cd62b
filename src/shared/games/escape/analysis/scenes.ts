import type { Scenes } from '../../../simulation/analyst'
import type { GameTimeline } from '../engine/play'
import type { Tally } from './tally'

export const SCENES: Scenes<GameTimeline['moments'][number], Tally> = {
  of({ game, events }) {
    // By the step's end, the turn may have passed to another Hero.
    const { hero } = events.find((it) => 'hero' in it) ?? game
    return {
      at: game.heroes[hero].space,
      fallen: events.flatMap((it) => (it.kind === 'hero-hurt' && it.defeated ? it.space : [])),
    }
  },
  fallen: (tally) => tally.fallen,
  fallenText: 'Heroes defeated',
}
