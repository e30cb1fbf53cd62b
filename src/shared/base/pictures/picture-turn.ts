// A camera notes which way it was held. Browsers and writers differ in whether they heed the note, so
// none is shown it: each is given the picture without it, and told how to place that.
import ExifReader from 'exifreader'
import { ORIGIN, turnedAbout, type Matrix, type Rect } from '../geometry'

interface Turn {
  /** As in a media type: `png`, `jpeg` and so on. */
  type?: string
  /** From 1, for upright, to 8. */
  orientation: number
  /** Where in the file the camera's notes are. */
  notes: { start: number; end: number }[]
}

/** For each orientation, what puts a unit square the right way up. */
const MATRICES: Record<number, Matrix> = {
  1: [1, 0, 0, 1, 0, 0],
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
}

export const isSideways = (orientation: number): boolean => orientation >= 5

export function turnOf(bytes: Uint8Array<ArrayBuffer>): Turn {
  try {
    const { file, exif, metadataRange } = ExifReader.load(bytes.buffer, {
      expanded: true,
      includeOffsets: true,
      includeTags: { file: ['FileType'], exif: ['Orientation'] },
    })
    const type = file?.FileType?.value
    // An AVIF is turned by a field of its own, which every reader heeds.
    const noted = type === 'avif' ? 1 : Number(exif?.Orientation?.value)
    const notes = metadataRange?.blocks.filter((block) => block.type === 'exif') ?? []
    return { type, orientation: noted in MATRICES ? noted : 1, notes }
  } catch {
    return { orientation: 1, notes: [] }
  }
}

/** A WebP chunk's name and length. */
const CHUNK_HEAD = 8

export function withoutTurn(bytes: Uint8Array<ArrayBuffer>, { type, orientation, notes }: Turn) {
  if (orientation === 1) return bytes
  const bare = bytes.slice()
  let length = bare.length
  for (const { start, end } of notes.toReversed()) {
    // A WebP states its whole length, so there the note is blanked and not cut out.
    if (type === 'webp') bare.fill(0, start + CHUNK_HEAD, end)
    else {
      bare.copyWithin(start, end)
      length -= end - start
    }
  }
  return bare.subarray(0, length)
}

/** What takes a picture that fills the unit square to `area`, the right way up, and then turns it. */
export function placement(area: Rect & { rotation?: number }, orientation: number): Matrix {
  const { x, y, width, height, rotation = 0 } = area
  const [across, down, corner] = [0, 2, 4].map((at) => {
    const [u, v] = MATRICES[orientation].slice(at)
    return turnedAbout({ x: u * width, y: v * height }, ORIGIN, rotation)
  })
  return [across.x, across.y, down.x, down.y, x + corner.x, y + corner.y]
}
