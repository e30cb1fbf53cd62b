import { Random } from '../../../base/dice/random'
import type { Knowledge } from '../../../simulation/analyst'
import { pickChoice } from '../engine/choices'
import type { Mission } from '../engine/game'
import { END_PHASE, type Bot, type Temperament } from './bot'
import { expertBot } from './expert'
import { memoryOf, practisedBot } from './practised/practised'
import { StandardBot } from './standard/standard'

export const BOT_NAMES = [
  'standard',
  'practised',
  'cautious',
  'reckless',
  'expert',
  'random',
] as const
export type BotName = (typeof BOT_NAMES)[number]

export const BOT_TEXT: Record<BotName, string> = {
  standard: 'A competent party that works together.',
  practised: 'A party that has learned this level by playing it many times.',
  cautious: 'The standard bot, but more afraid of being hurt.',
  reckless: 'The standard bot, but heedless of danger and free with its grenades.',
  expert: 'Plays each choice out many times before making it. Slow.',
  random: 'Does any legal thing. It shows what luck alone achieves.',
}

const TEMPERAMENTS = {
  standard: { caution: 0.6, aggression: 1, thrift: 0.75 },
  cautious: { caution: 1.1, aggression: 0.8, thrift: 0.9 },
  reckless: { caution: 0.02, aggression: 2, thrift: 0 },
} satisfies Record<string, Temperament>

export function createBot(name: BotName, mission: Mission, knowledge?: Knowledge): Bot {
  if (name === 'practised')
    return practisedBot(mission, memoryOf(knowledge), createBot('standard', mission))
  if (name === 'random') return randomBot()
  if (name === 'expert') return expertBot(new StandardBot(mission, TEMPERAMENTS.standard))
  return new StandardBot(mission, TEMPERAMENTS[name])
}

/** Each Hero in turn makes any legal choice, or passes, with equal chances. */
function randomBot(): Bot {
  let random = Random.fromSeed(0)
  let next = 0
  const pickOrPass = (count: number) => random.below(count + 1)
  return {
    begin(seed) {
      random = Random.fromSeed(seed)
      next = 0
    },
    decide(game) {
      // One who has just chosen is asked again, in case it has an extra turn.
      for (; next < game.mission.heroCount; next++) {
        const choice = pickChoice(game, next, pickOrPass)
        if (choice) return choice
      }
      next = 0
      return END_PHASE
    },
  }
}
