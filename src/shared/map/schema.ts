import * as z from 'zod'
import { LIMITS, RANGES } from '../base/limits'
import { pictureFault } from '../base/pictures/picture'
import { formatCount } from '../base/text'
import { decimal, fields, listOfAtMost, must, name, tidied, whole } from '../format/fields'
import { LETTER_PATTERN } from './letters'
import { PROP_KINDS } from './prop-kinds'

export const LINK_STATES = ['open', 'blocked', 'closed'] as const

export const LINK_LOOKS = [
  'plain',
  'door',
  'window',
  'crates',
  'debris',
  'ladder',
  'girder',
  'pipes',
  'gap',
  'vent',
  'drop',
] as const

export const LOOKS = ['deck', 'blueprint', 'diagram'] as const
export const ROOM_KINDS = [
  'hold',
  'bridge',
  'engine room',
  'sick bay',
  'quarters',
  'mess',
  'laboratory',
  'armoury',
  'brig',
  'garden',
  'hangar',
  'airlock',
  'open shaft',
] as const
export const OPENING_KINDS = ['door', 'window'] as const
export const ROOM_SHAPES = ['rectangle', 'ellipse', 'polygon'] as const

const coordinate = decimal(RANGES.coordinate)
const point = z.tuple([coordinate, coordinate], { error: 'must be two numbers: [x, y]' })

export const sectionPair = z.tuple([z.string(), z.string()], { error: 'must name two sections' })

const letter = tidied(
  z.string().regex(LETTER_PATTERN, must('must be 1 to 4 letters or digits')),
  // An accent that is stored apart from its letter is not itself a letter.
  (id) => (id.length > 40 || LETTER_PATTERN.test(id) ? id : id.trim().normalize()),
)

const section = fields({
  id: letter,
  name: z.string().optional(),
  x: coordinate,
  y: coordinate,
  spaces: whole(RANGES.spaces),
  columns: whole(RANGES.spaces).optional(),
  targets: z.array(z.string()).optional(),
  beams: z.array(z.array(z.string())).optional(),
  note: z.string().optional(),
  room: z.enum(ROOM_KINDS).optional(),
})

const link = fields({
  between: sectionPair,
  physique: whole(RANGES.dice).optional(),
  label: z.string().optional(),
  state: z.enum(LINK_STATES).optional(),
  oneWay: z.boolean().optional(),
  blocksSight: z.array(sectionPair).optional(),
  via: z.array(point).optional(),
  look: z.enum(LINK_LOOKS).optional(),
})

/** A door or a window in the walls, from one of its posts to the other. */
const opening = fields({
  kind: z.enum(OPENING_KINDS),
  ends: z.tuple([point, point], { error: 'must be two points' }),
})

const label = fields({ text: z.string(), x: coordinate, y: coordinate })

/** A hall round some `sections`, or else an outline, which holds the sections whose centres it does. */
const room = fields({
  kind: z.enum(ROOM_KINDS).optional(),
  sections: listOfAtMost(z.string(), LIMITS.sections, 'sections').optional(),
  /** A polygon, if it is not given. The others fill the box round their `corners`. */
  shape: z.enum(ROOM_SHAPES).optional(),
  corners: listOfAtMost(point, LIMITS.roomCorners, 'corners').optional(),
})

/** A PNG or JPEG, as a data URL. */
const pictureSchema = z.string().check(({ value, issues }) => {
  const message = pictureFault(value)
  if (message) issues.push({ code: 'custom', message, input: value })
})

/** One that is printed small, such as a portrait. */
export const smallPicture = pictureSchema.refine(
  (image) => (image.length - image.indexOf(',') - 1) * 0.75 <= LIMITS.smallPictureBytes + 2,
  `is over the limit of ${LIMITS.smallPictureBytes / 1024} kB for a portrait or a prop`,
)

const background = fields({
  image: pictureSchema,
  x: coordinate,
  y: coordinate,
  width: decimal({ min: 1, max: 2 * LIMITS.coordinate }),
  opacity: decimal({ min: 0, max: 1 }).optional(),
})

/** It is centred on its `x` and `y`, and turned clockwise about them. */
const prop = fields({
  kind: z.enum(PROP_KINDS).optional(),
  /** The name of one of the map's `pictures`. */
  picture: z.string().optional(),
  x: coordinate,
  y: coordinate,
  width: decimal(RANGES.propSize).optional(),
  height: decimal(RANGES.propSize).optional(),
  rotation: decimal(RANGES.angle).optional(),
  /** Furnishing put it there, and may replace it. */
  furnished: z.boolean().optional(),
}).refine(
  ({ kind, picture }) => (kind === undefined) !== (picture === undefined),
  must('must have either a `kind` or a `picture`'),
)

const namedPicture = fields({ name, image: smallPicture })

export const wallSegments = (walls: readonly unknown[][]): number =>
  walls.reduce((sum, wall) => sum + Math.max(0, wall.length - 1), 0)

const scenery = {
  rooms: listOfAtMost(room, LIMITS.rooms, 'rooms').optional(),
  walls: z
    .array(z.array(point))
    .refine((walls) => wallSegments(walls) <= LIMITS.wallSegments, {
      error: `is over the limit of ${formatCount(LIMITS.wallSegments)} wall segments`,
    })
    .optional(),
  openings: listOfAtMost(opening, LIMITS.openings, 'doors and windows').optional(),
  labels: z.array(label).optional(),
  props: listOfAtMost(prop, LIMITS.props, 'props').optional(),
  pictures: listOfAtMost(namedPicture, LIMITS.pictures, 'pictures').optional(),
  background: background.optional(),
}

const mapOf = <S extends z.ZodType, L extends z.ZodType>(sectionSchema: S, linkSchema: L) =>
  fields({
    look: z.enum(LOOKS).optional(),
    sections: listOfAtMost(sectionSchema, LIMITS.sections, 'sections').default(() => []),
    links: listOfAtMost(linkSchema, LIMITS.links, 'links').default(() => []),
    ...scenery,
  })

/** In millimetres: how far the targets suggested from the walls may be. */
export const SIGHT_RANGE = { min: 50, max: 2000 }

export const mapSchema = mapOf(section, link).extend({ sightRange: whole(SIGHT_RANGE).optional() })

/** For a game in which a section is just a place, with no spaces, sight lines or rolls to cross. */
export const placesSchema = mapOf(
  section.omit({ spaces: true, columns: true, targets: true, beams: true }),
  link.omit({ physique: true, blocksSight: true, look: true }),
)

/** Any ruleset's. */
export type LevelMap = Omit<z.infer<typeof mapSchema>, 'sections'> & { sections: Section[] }
export type Section = Omit<z.infer<typeof section>, 'spaces'> & { spaces?: number }
export type Link = z.infer<typeof link>
export type Room = z.infer<typeof room>
export type RoomKind = (typeof ROOM_KINDS)[number]
export type RoomShape = (typeof ROOM_SHAPES)[number]
export type Look = (typeof LOOKS)[number]
export type Prop = z.infer<typeof prop>
export type PropKind = (typeof PROP_KINDS)[number]
export type NamedPicture = z.infer<typeof namedPicture>
export type Opening = z.infer<typeof opening>
export type OpeningKind = Opening['kind']
export type Label = z.infer<typeof label>
export type Background = z.infer<typeof background>
export type LinkLook = (typeof LINK_LOOKS)[number]
export type LinkState = (typeof LINK_STATES)[number]
export type Corner = z.infer<typeof point>
export type Wall = Corner[]
