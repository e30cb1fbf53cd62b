// The maps that Dungeondraft and its kin export: a picture, with its walls, doors and windows in grid squares.
import * as z from 'zod'
import { ORIGIN, segmentsOf, type Point, type Size } from '../base/geometry'
import { IMPORT_LIMITS, LIMITS } from '../base/limits'
import { headerOf } from '../base/pictures/picture'
import { counted, formatCount, listed } from '../base/text'
import { fields, isObject, must, none } from '../format/fields'
import { FileError } from '../format/file-error'
import { mustBe } from '../format/file-kind'
import { readJson, type Json } from '../format/json'
import { checkShape } from '../format/validate'
import type { AnyLevel } from '../level/ruleset'
import { wallSegments, type LevelMap, type Opening } from '../map/schema'
import { importPicture, type ImportedPicture } from './picture'
import { fittedWalls, pieceWithin } from './walls'

/** In millimetres. The files have no scale of their own. */
export const USUAL_SQUARE = 25.4
export const SQUARE_RANGE = { min: 1, max: 1000 }

const number = z.number(must('must be a number'))
const point = fields({ x: number, y: number })
const side = number.positive(must('must be more than 0'))
const lines = z.array(z.array(point)).default(none)

// Makers number `format` as they please, and mean the same by it.
const schema = fields({
  resolution: fields({ map_origin: point.default(ORIGIN), map_size: fields({ x: side, y: side }) }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z
    .array(
      fields({
        bounds: z.tuple([point, point], must('must be two points')),
        closed: z.boolean().default(true),
      }),
    )
    .default(none),
  image: z.string().default(''),
})

export interface ImportedMap {
  map: LevelMap
  /** What could not come as it was. */
  warnings: string[]
}

function jsonIn(bytes: Uint8Array, file: string): Json {
  try {
    return readJson(bytes, file, IMPORT_LIMITS)
  } catch (error) {
    if (!headerOf(bytes)) throw error
    const reason =
      'This is only a picture, with no walls. Export the map as Universal VTT, or put the picture under a level with Map > Background Picture.'
    throw new FileError(file, reason)
  }
}

function contentOf(bytes: Uint8Array, file: string) {
  const json = jsonIn(bytes, file)
  mustBe('Universal VTT map', json, file)
  if (!isObject(json.value) || !('resolution' in json.value))
    throw new FileError(file, 'This is not a Universal VTT map: it has no `resolution`.')
  return checkShape(schema, json, file)
}

const sizeText = ({ width, height }: Size) => `${formatCount(width)} by ${formatCount(height)}`

/** A picture that is this far out of its grid's proportions shows walls in the wrong place. */
const MISFIT = 0.02

function pictureWarnings(picture: ImportedPicture | undefined, grid: Size): string[] {
  if (!picture) return ['The file holds no picture.']
  const warnings: string[] = []
  if (picture.shrunkFrom)
    warnings.push(
      `The picture was shrunk from ${sizeText(picture.shrunkFrom)} pixels to ${sizeText(picture)}, to fit in a level.`,
    )
  if (Math.abs((picture.height * grid.width) / (picture.width * grid.height) - 1) > MISFIT)
    warnings.push('The picture is not the shape of its grid, so the walls may not line up with it.')
  return warnings
}

/** The picture's top left is at 0, 0, and a grid square is `square` millimetres. @throws FileError */
export async function readUniversalVtt(
  bytes: Uint8Array,
  file: string,
  square = USUAL_SQUARE,
): Promise<ImportedMap> {
  const { resolution, portals, image, ...sight } = contentOf(bytes, file)
  const { map_origin: origin, map_size: size } = resolution
  const area = { ...ORIGIN, width: size.x * square, height: size.y * square }
  if (Math.max(area.width, area.height) > LIMITS.coordinate) {
    const reason = `With squares of ${square} mm, the map is over the limit of ${formatCount(LIMITS.coordinate)} mm across. Import it with smaller squares.`
    throw new FileError(file, reason)
  }

  // A cropped export keeps the walls and doors of the whole map.
  const placed = ({ x, y }: Point) => ({ x: (x - origin.x) * square, y: (y - origin.y) * square })
  const piecesOf = (line: Point[]) =>
    segmentsOf(line.map(placed))
      .map((segment) => pieceWithin(segment, area))
      .filter((piece) => piece !== undefined)

  const openings = portals.flatMap(({ bounds, closed }) =>
    piecesOf(bounds).map((ends): Opening => ({ kind: closed ? 'door' : 'window', ends })),
  )
  const tooMany = (limit: number, what: string) =>
    new FileError(
      file,
      `The map is over the limit of ${formatCount(limit)} ${what}. Export a smaller part of it.`,
    )
  if (openings.length > LIMITS.openings) throw tooMany(LIMITS.openings, 'doors and windows')

  const built = sight.line_of_sight.flatMap(piecesOf)
  const furnished = fittedWalls(built.concat(sight.objects_line_of_sight.flatMap(piecesOf)), square)
  const fitted = furnished ?? fittedWalls(built, square)
  if (!fitted) throw tooMany(LIMITS.wallSegments, 'wall segments, even when they are simplified')
  const { walls, strays } = fitted

  const picture = image.trim() ? await importPicture(image, file) : undefined
  if (!picture && walls.length + openings.length === 0)
    throw new FileError(file, 'The file holds no picture and no walls.')

  const warnings = pictureWarnings(picture, area)
  const toFit = `to fit the limit of ${formatCount(LIMITS.wallSegments)} wall segments`
  if (!furnished) warnings.push(`The outlines of furniture were left out, ${toFit}.`)
  if (strays)
    warnings.push(`Walls were straightened by up to ${Number(strays.toFixed(1))} mm, ${toFit}.`)
  if (walls.length === 0) warnings.push('The map has no walls. Draw any that should block sight.')

  const width = Math.max(1, Number(area.width.toFixed(3)))
  const map: LevelMap = {
    // A deck would build walls of its own, and work out sight by those.
    look: 'diagram',
    sections: [],
    links: [],
    ...(walls.length > 0 && { walls }),
    ...(openings.length > 0 && { openings }),
    ...(picture && { background: { image: picture.image, ...ORIGIN, width } }),
  }
  return { map, warnings }
}

/** A new level on that map, with the title of the file that it came from. */
export function levelOnMap(fresh: AnyLevel, map: LevelMap, fileName: string): AnyLevel {
  return { ...fresh, title: fileName.replace(/\.[^.]*$/, '').trim() || fresh.title, map }
}

/** Such as “a picture, 12 wall segments and 1 door”. */
export function describeImport({ background, walls = [], openings = [] }: LevelMap): string {
  const doors = openings.filter(({ kind }) => kind === 'door').length
  const counts = {
    'wall segment': wallSegments(walls),
    door: doors,
    window: openings.length - doors,
  }
  return listed([
    ...(background ? ['a picture'] : []),
    ...Object.entries(counts).flatMap(([what, count]) => (count ? counted(count, what) : [])),
  ])
}
