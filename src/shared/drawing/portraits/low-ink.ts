// Portraits for a printer that is short of ink.
import { isObject } from '../../format/fields'
import type { Path, Shape } from '../shapes'
import { isBundled } from './bundled'
import { portraitIn } from './credit'
import PATHS from './paths.json'

/** In the units of an icon, whose own lines are about 18 wide. */
const WEIGHT = 13
/** In millimetres. A smaller portrait is left solid, which is clearer and takes little ink. */
const LEAST_RADIUS = 5

/** Bundled portraits become line art. */
export const outlinePortraits = (shapes: readonly Shape[]): Shape[] =>
  shapes.map((shape) => {
    const name = portraitIn(shape)
    const { scale = 1 } = shape as Path
    if (!name || PATHS[name].radius * scale < LEAST_RADIUS) return shape
    return { ...shape, fill: 'card', stroke: 'ink', weight: WEIGHT * scale }
  })

const hasOwn = (entry: unknown) =>
  isObject(entry) && typeof entry.portrait === 'string' && !isBundled(entry.portrait)

/** Any game's level, as if none of the designer's own pictures had been chosen as a portrait. */
export function withoutOwnPortraits<Level extends object>(level: Level): Level {
  const lists = Object.entries(level).flatMap(([key, list]) =>
    Array.isArray(list) && list.some(hasOwn)
      ? [[key, list.map((it) => (hasOwn(it) ? { ...it, portrait: undefined } : it))]]
      : [],
  )
  return lists.length > 0 ? { ...level, ...Object.fromEntries(lists) } : level
}
