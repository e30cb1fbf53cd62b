import { imageMeta } from 'image-meta'
import { pictureBytes } from '../../map/picture'
import { unique } from '../../text'
import { shapesOn } from './painting'
import type { Page } from '../paper'
import { chunkTypes } from './png-chunks'
import { SheetError } from '../sheet-error'

export interface PictureFile {
  bytes: Uint8Array
  isPng: boolean
  /** In pixels, as stored. */
  width: number
  height: number
  /** How a camera was held, from 1 to 8. */
  orientation: number
}

export const damagedPicture = (cause?: unknown): SheetError =>
  new SheetError('The background picture is damaged. Replace it, or remove it.', { cause })

/**
 * Each picture on these pages, read once, by its data URL.
 * @throws SheetError if one is damaged, which a painter might pass over in silence.
 */
export function picturesOn(pages: readonly Page[]): Map<string, PictureFile> {
  const images = pages.flatMap(shapesOn).flatMap((it) => (it.kind === 'picture' ? [it.image] : []))
  return new Map(unique(images).map((image) => [image, read(image)]))
}

function read(image: string): PictureFile {
  try {
    const bytes = pictureBytes(image)
    const { type, width, height, orientation = 1 } = imageMeta(bytes)
    const isPng = type === 'png'
    if (!width || !height || !(isPng ? isWholePng(bytes) : isWholeJpeg(bytes)))
      throw new Error('The picture is not whole.')
    return { bytes, isPng, width, height, orientation }
  } catch (cause) {
    throw damagedPicture(cause)
  }
}

function isWholePng(bytes: Uint8Array): boolean {
  const types = chunkTypes(bytes)
  return types.includes('IDAT') && types.includes('IEND')
}

const [MARKER, END_OF_IMAGE] = [0xff, 0xd9]

const isWholeJpeg = (bytes: Uint8Array) =>
  bytes.findLastIndex((byte, at) => byte === END_OF_IMAGE && bytes[at - 1] === MARKER) > 0
