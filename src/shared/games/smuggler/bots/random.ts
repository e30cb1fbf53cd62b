import { Random } from '../../../base/dice/random'
import { legalChoices } from '../engine/options'
import type { Bot } from './bot'

/** Makes any legal choice, with equal chances, but never gives up. */
export function randomBot(): Bot {
  let random = Random.fromSeed(0)
  return {
    begin(seed) {
      random = Random.fromSeed(seed)
    },
    decide(game) {
      const choices = legalChoices(game).filter((choice) => choice.do !== 'resign')
      return choices[random.below(choices.length)]
    },
  }
}
