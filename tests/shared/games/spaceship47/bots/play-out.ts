import { Random } from '@shared/base/dice/random'
import { refusal } from '@shared/games/spaceship47/engine/choices'
import { apply, startGame } from '@shared/games/spaceship47/engine/round'
import { expect } from 'vitest'

/** Fails on an illegal choice. The bot is shown a game whose dice cannot be read. */
export function playOut(mission, bot, seed: number, rounds = 40) {
  const game = startGame(mission, seed)
  const dice = game.random
  const hidden = Object.create(Random.prototype, {
    below: { value: () => expect.unreachable('The bot rolled the game’s dice.') },
    copy: { value: () => hidden },
  })
  bot.begin(seed)
  while (game.outcome === 'playing' && game.round <= rounds) {
    game.random = hidden
    const choice = bot.decide(game)
    const reason = refusal(game, choice)
    if (reason) throw new Error(reason)
    game.random = dice
    apply({ game }, choice)
  }
  return game
}

export function winRate(mission, bot, games: number): number {
  const seeds = Array.from({ length: games }, (_, seed) => seed)
  return seeds.filter((seed) => playOut(mission, bot, seed).outcome === 'won').length / games
}
