import { imageMeta } from 'image-meta'
import { LIMITS } from '../level/limits'

const DATA_URL = /^data:image\/(?:png|jpeg);base64,/

export interface PictureSize {
  width: number
  height: number
}

// A level has one picture, and every check and drawing of it asks again.
let latest: { image: string; size: PictureSize | undefined } | undefined

/** The size in pixels as shown, read from the header. Undefined unless it is a PNG or JPEG. */
export function pictureSize(image: string): PictureSize | undefined {
  if (latest?.image !== image) latest = { image, size: readSize(image) }
  return latest.size
}

function readSize(image: string): PictureSize | undefined {
  if (!DATA_URL.test(image)) return undefined
  try {
    const { type, width, height, orientation = 1 } = imageMeta(pictureBytes(image))
    if ((type !== 'png' && type !== 'jpg') || !width || !height) return undefined
    // A camera's orientations 5 to 8 turn the picture on its side.
    return orientation >= 5 ? { width: height, height: width } : { width, height }
  } catch {
    return undefined
  }
}

export function pictureBytes(image: string): Uint8Array {
  const text = atob(image.slice(image.indexOf(',') + 1))
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
  return bytes
}

/** What keeps a data URL from being a level's background, if anything. */
export function pictureFault(image: string): string | undefined {
  if ((image.length - image.indexOf(',') - 1) * 0.75 > LIMITS.imageBytes + 2) {
    return `is over the limit of ${LIMITS.imageBytes / 2 ** 20} MB`
  }
  const size = pictureSize(image)
  if (!size) return 'must be a PNG or JPEG picture, as a data URL'
  if (size.width * size.height > LIMITS.imagePixels) {
    return `is over the limit of ${LIMITS.imagePixels / 1e6} megapixels`
  }
  return undefined
}
