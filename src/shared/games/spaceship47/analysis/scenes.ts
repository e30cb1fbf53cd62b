import type { Scenes } from '../../../simulation/analyst'
import { OFF_MAP } from '../engine/game'
import type { GameTimeline } from '../engine/play'
import type { Tally } from './tally'

export const SCENES: Scenes<GameTimeline['moments'][number], Tally> = {
  of({ action, game: { mission, section }, events }) {
    // The set-up is where the first Hero stands.
    const hero = !action
      ? 0
      : 'hero' in action
        ? mission.creatureNumbers.get(action.hero)
        : undefined
    return {
      at: hero === undefined || section[hero] === OFF_MAP ? undefined : section[hero],
      fallen: events.flatMap((it) =>
        it.kind === 'defeat' && it.creature < mission.heroCount && it.section !== OFF_MAP
          ? it.section
          : [],
      ),
    }
  },
  fallen: (tally) => tally.fallen,
  fallenText: 'Heroes defeated',
}
