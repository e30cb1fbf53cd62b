export type Interval = [low: number, high: number]

export interface Share {
  won: number
  games: number
}

export const rateOf = ({ won, games }: Share): number => won / games

const Z_95 = 1.959964

/** The Wilson 95% interval, which stays sensible near 0% and 100%. */
export function wilson({ won, games }: Share): Interval {
  if (games === 0) return [0, 1]
  const spread = Z_95 ** 2 / games
  const centre = (won / games + spread / 2) / (1 + spread)
  const half =
    (Z_95 * Math.sqrt((won * (games - won)) / games ** 3 + spread / (4 * games))) / (1 + spread)
  return [won === 0 ? 0 : centre - half, won === games ? 1 : centre + half]
}

/**
 * The second win rate less the first, with Newcombe's 95% interval. It takes the runs as independent.
 * `noise` is any further doubt that more games would not remove.
 */
export function difference(
  first: Share,
  second: Share,
  noise = 0,
): { change: number; interval: Interval } {
  const [a, b] = [first, second].map((share) => {
    const [rate, [low, high]] = [rateOf(share), wilson(share)]
    return { rate, below: rate - low, above: high - rate }
  })
  const change = b.rate - a.rate
  return {
    change,
    interval: [
      change - Math.hypot(b.below, a.above, noise),
      change + Math.hypot(b.above, a.below, noise),
    ],
  }
}
