function stir(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return (value ^ (value >>> 16)) >>> 0
}

/** The seed of game number `game` in a run, whoever plays it. No two games of a run share one. */
export function gameSeed(runSeed: number, game: number): number {
  return stir(stir(stir(Math.floor(runSeed / 2 ** 32)) + runSeed) + Math.imul(game, 0x9e3779b9))
}

/** The seed of a bot's own luck in that game. It is not the seed of any game's dice. */
export const botSeed = (runSeed: number, game: number): number => gameSeed(runSeed, game) + 2 ** 40
