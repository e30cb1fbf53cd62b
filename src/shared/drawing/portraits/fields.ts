import * as z from 'zod'
import { LIMITS } from '../../base/limits'
import { oneOf } from '../../format/fields'
import { pictureSchema } from '../../map/schema'
import { isBundled, PORTRAIT_NAMES } from './bundled'
import { COLOURS, type Colour } from './colours'

const bundled = z.enum(PORTRAIT_NAMES)
const own = pictureSchema.refine(
  (image) => (image.length - image.indexOf(',') - 1) * 0.75 <= LIMITS.portraitBytes + 2,
  `is over the limit of ${LIMITS.portraitBytes / 1024} kB for a portrait`,
)

/** How a creature looks, for a game's schema. */
export const portraitFields = {
  portrait: oneOf([bundled, own], (value) =>
    typeof value === 'string' && !isBundled(value) ? own : bundled,
  ).optional(),
  colour: z.enum(COLOURS).optional(),
}

export interface Appearance {
  /** A bundled portrait's name, or a picture's data URL. */
  portrait?: string
  colour?: Colour
}
