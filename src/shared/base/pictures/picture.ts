import ExifReader from 'exifreader'
import { imageMeta } from 'image-meta'
import { bytesOfDataUrl } from '../data-url'
import type { Size } from '../geometry'
import { LIMITS } from '../limits'
import { memoizeLatest } from '../memoize'
import { isSideways, turnOf } from './picture-turn'
import { chunkTypes } from './png-chunks'

const TYPES: Record<string, 'png' | 'jpeg' | 'webp'> = { png: 'png', jpg: 'jpeg', webp: 'webp' }

/** Undefined unless it begins as a PNG, a JPEG or a WebP does. */
export function headerOf(bytes: Uint8Array) {
  try {
    const { type = '', width, height } = imageMeta(bytes)
    return type in TYPES && width * height > 0 ? { type: TYPES[type], width, height } : undefined
  } catch {
    return undefined
  }
}

const DATA_URL = /^data:image\/(?:png|jpeg);base64,/

/**
 * The size in pixels as shown, read from the header. Undefined unless it is a PNG or JPEG.
 * Every check and drawing of a picture asks again.
 */
export const pictureSize = memoizeLatest(readSize)

function readSize(image: string): Size | undefined {
  if (!DATA_URL.test(image)) return undefined
  try {
    const bytes = bytesOfDataUrl(image)
    const header = headerOf(bytes)
    if (!header || header.type === 'webp') return undefined
    const { width, height } = header
    return isSideways(turnOf(bytes).orientation)
      ? { width: height, height: width }
      : { width, height }
  } catch {
    return undefined
  }
}

/** What keeps a data URL from being a picture in a level, if anything. */
export function pictureFault(image: string): string | undefined {
  if ((image.length - image.indexOf(',') - 1) * 0.75 > LIMITS.imageBytes + 2) {
    return `is over the limit of ${LIMITS.imageBytes / 2 ** 20} MB`
  }
  const size = pictureSize(image)
  return size ? sizeFault(size) : 'must be a PNG or JPEG picture, as a data URL'
}

export function sizeFault({ width, height }: Size): string | undefined {
  if (width * height <= LIMITS.imagePixels) return undefined
  return `is over the limit of ${LIMITS.imagePixels / 1e6} megapixels`
}

/** Whether it is a PNG or JPEG whose pixels are stored in a way that every writer can read. */
export function hasPlainPixels(bytes: Uint8Array<ArrayBuffer>): boolean {
  const { file, pngFile } = ExifReader.load(bytes.buffer, {
    expanded: true,
    includeTags: { file: true, png: true },
  })
  // Four components are a printer's inks.
  if (!pngFile) return file?.['Color Components']?.value !== 4
  const [depth, interlacing] = [pngFile['Bit Depth']?.value, pngFile.Interlace?.value]
  return depth !== 16 && !interlacing && !chunkTypes(bytes).includes('tRNS')
}
