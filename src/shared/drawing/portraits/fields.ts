import * as z from 'zod'
import { pictureFault } from '../../base/pictures/picture'
import { oneOf } from '../../format/fields'
import { isBundled, PORTRAIT_NAMES } from './bundled'
import { COLOURS, type Colour } from './colours'

const bundled = z.enum(PORTRAIT_NAMES)
const own = z.string().check(({ value, issues }) => {
  const message = pictureFault(value)
  if (message) issues.push({ code: 'custom', message, input: value })
})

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
