import { listed, unique } from '../../base/text'
import type { Shape } from '../shapes'
import { PORTRAIT_NAMES, PORTRAITS, type PortraitName } from './bundled'
import PATHS from './paths.json'

const BY_PATH = new Map(PORTRAIT_NAMES.map((name) => [PATHS[name].d, name]))

/** The bundled portrait that a shape is, if any. */
export const portraitIn = (shape: Shape): PortraitName | undefined =>
  shape.kind === 'path' ? BY_PATH.get(shape.d) : undefined

/** The line that their licence asks for wherever they are shown. It is empty for none. */
export function creditFor(portraits: readonly PortraitName[]): string {
  const authors = unique(portraits.map((name) => PORTRAITS[name][1])).sort()
  return authors.length > 0 ? `Portraits by ${listed(authors)}, game-icons.net, CC BY 3.0` : ''
}

export const creditOf = (shapes: readonly Shape[]): string =>
  creditFor(shapes.flatMap((shape) => portraitIn(shape) ?? []))
