import { Random } from '../../../base/dice/random'
import { pickChoice } from '../engine/choices'
import { END_PHASE, type Bot } from './bot'

/** Each Hero in turn makes any legal choice, or passes, with equal chances. */
export function randomBot(): Bot {
  let random = Random.fromSeed(0)
  let next = 0
  const pickOrPass = (count: number) => random.below(count + 1)
  return {
    begin(seed) {
      random = Random.fromSeed(seed)
      next = 0
    },
    decide(game) {
      while (next < game.mission.heroCount) {
        const choice = pickChoice(game, next++, pickOrPass)
        if (choice) return choice
      }
      next = 0
      return END_PHASE
    },
  }
}
