import { unique } from '../../base/lists'
import { listed } from '../../base/text'
import type { Shape } from '../shapes'
import { PORTRAIT_NAMES, PORTRAITS, type PortraitName } from './bundled'
import PATHS from './paths.json'

const BY_PATH = new Map(Object.entries(PATHS).map(([name, { d }]) => [d, name as PortraitName]))

/** The bundled portrait that a shape is, if it is one. */
export const portraitIn = (shape: Shape) =>
  shape.kind === 'path' ? BY_PATH.get(shape.d) : undefined

const authorsOf = (portraits: PortraitName[]) =>
  listed(unique(portraits.map((name) => PORTRAITS[name][1])).sort())

/** For whatever holds the whole set. */
export const FULL_CREDIT = `The portraits are adapted from icons by ${authorsOf(PORTRAIT_NAMES)} at game-icons.net, under CC BY 3.0 (creativecommons.org/licenses/by/3.0).`

/** The line that their licence asks for, if there are bundled portraits among the shapes. */
export function creditOf(shapes: readonly Shape[]): string {
  const authors = authorsOf(shapes.flatMap((it) => portraitIn(it) ?? []))
  return authors && `Portraits by ${authors}, game-icons.net, CC BY 3.0`
}
