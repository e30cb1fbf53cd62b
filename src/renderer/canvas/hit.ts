import { contains, distance, type Point } from '@shared/base/geometry'
import { SPACE, type Card } from '@shared/drawing/card'
import type { MapDrawing } from '@shared/drawing/map-drawing'

/** The topmost, where cards overlap. */
export const cardAt = ({ cards }: MapDrawing, point: Point): Card | undefined =>
  cards.findLast(({ bounds }) => contains(bounds, point))

export function tokenAt<Token extends { centre: Point }>(
  tokens: readonly Token[],
  point: Point,
): Token | undefined {
  return tokens.findLast(({ centre }) => distance(centre, point) <= SPACE / 2)
}
