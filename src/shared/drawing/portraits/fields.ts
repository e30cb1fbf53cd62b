import * as z from 'zod'
import { oneOf } from '../../format/fields'
import { smallPicture } from '../../map/schema'
import { isBundled, PORTRAIT_NAMES } from './bundled'
import { COLOURS, type Colour } from './colours'

const bundled = z.enum(PORTRAIT_NAMES)

/** How a creature looks, for a game's schema. */
export const portraitFields = {
  portrait: oneOf([bundled, smallPicture], (value) =>
    typeof value === 'string' && !isBundled(value) ? smallPicture : bundled,
  ).optional(),
  colour: z.enum(COLOURS).optional(),
}

export interface Appearance {
  /** A bundled portrait's name, or a picture's data URL. */
  portrait?: string
  colour?: Colour
}
