// The editor stores a picture in a plain form. A level from elsewhere may hold any PNG
// or JPEG, which is made plain here, and left as it is in the level.
import { bytesOfDataUrl, dataUrl } from '../../base/data-url'
import { unique } from '../../base/lists'
import { hasPlainPixels } from '../../base/pictures/picture'
import { turnOf, withoutTurn } from '../../base/pictures/picture-turn'
import { chunkTypes } from '../../base/pictures/png-chunks'
import { SheetError, type Page } from '../paper'
import { shapesOn } from './painting'

export interface PlainPicture {
  type: 'png' | 'jpeg'
  bytes: Uint8Array
  /** The same as a data URL. */
  image: string
  /** How it is to be turned. The file no longer says. */
  orientation: number
}

export const damagedPicture = (cause?: unknown): SheetError =>
  new SheetError('A picture is damaged. Replace it, or remove it.', { cause })

/**
 * Each picture on these pages, read once, by its data URL.
 * @throws SheetError if one is damaged, which a painter might pass over in silence.
 */
export async function picturesOn(pages: readonly Page[]): Promise<Map<string, PlainPicture>> {
  const images = pages.flatMap(shapesOn).flatMap((it) => (it.kind === 'picture' ? [it.image] : []))
  const pictures = new Map<string, PlainPicture>()
  try {
    for (const image of unique(images)) pictures.set(image, await plain(bytesOfDataUrl(image)))
  } catch (cause) {
    throw damagedPicture(cause)
  }
  return pictures
}

async function plain(stored: Uint8Array<ArrayBuffer>): Promise<PlainPicture> {
  const turn = turnOf(stored)
  const type = turn.type === 'png' ? 'png' : 'jpeg'
  if (!isWhole(stored, type)) throw new Error('The picture is not whole.')
  const bytes = hasPlainPixels(stored)
    ? withoutTurn(stored, turn)
    : await (await import('./recode')).recoded(stored, type)
  return { type, bytes, image: dataUrl(`image/${type}`, bytes), orientation: turn.orientation }
}

export const isWhole = (bytes: Uint8Array, type: PlainPicture['type']): boolean =>
  type === 'png' ? isWholePng(bytes) : isWholeJpeg(bytes)

function isWholePng(bytes: Uint8Array): boolean {
  const types = chunkTypes(bytes)
  return types.includes('IDAT') && types.includes('IEND')
}

const [MARKER, END_OF_IMAGE] = [0xff, 0xd9]

const isWholeJpeg = (bytes: Uint8Array) =>
  bytes.findLastIndex((byte, at) => byte === END_OF_IMAGE && bytes[at - 1] === MARKER) > 0
