import { Random } from '../../../dice/random'
import { choicesOf, isReady } from '../engine/choices'
import { END_PHASE, type Bot } from './bot'

/** Each Hero in turn makes any legal choice, or passes, with equal chances. */
export function randomBot(): Bot {
  let random = Random.fromSeed(0)
  let next = 0
  return {
    begin(seed) {
      random = Random.fromSeed(seed)
      next = 0
    },
    decide(game) {
      while (next < game.mission.heroCount) {
        const hero = next++
        if (!isReady(game, hero)) continue
        const choices = choicesOf(game, hero)
        const pick = random.below(choices.length + 1)
        if (pick < choices.length) return choices[pick]
      }
      next = 0
      return END_PHASE
    },
  }
}
