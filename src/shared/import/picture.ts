// Another program's picture as one that a level can hold, with no need of a browser.
import { bytesOfDataUrl, dataUrl } from '../base/data-url'
import type { Size } from '../base/geometry'
import { IMPORT_LIMITS, LIMITS } from '../base/limits'
import { headerOf } from '../base/pictures/picture'
import { FileError } from '../format/file-error'
import { isWhole } from '../print/writers/pictures'

export interface ImportedPicture extends Size {
  image: string
  /** Its size before, if it had to be made smaller. */
  shrunkFrom?: Size
}

/** A PNG or JPEG within the limits stays as it is. Any other becomes a JPEG. @throws FileError */
export async function importPicture(base64: string, file: string): Promise<ImportedPicture> {
  try {
    const bytes = bytesOfDataUrl(base64)
    const header = headerOf(bytes)
    if (!header) throw new Error('It has no header.')
    const { type, ...size } = header
    const pixels = size.width * size.height
    if (pixels > IMPORT_LIMITS.imagePixels) {
      const reason = `Its picture is over the limit of ${IMPORT_LIMITS.imagePixels / 1e6} megapixels. Export the map with fewer pixels to a square.`
      throw new FileError(file, reason)
    }
    if (type !== 'webp' && !isWhole(bytes, type)) throw new Error('It is cut short.')
    if (type !== 'webp' && pixels <= LIMITS.imagePixels && bytes.length <= LIMITS.imageBytes)
      return { ...size, image: dataUrl(`image/${type}`, bytes) }

    const { fittedJpeg } = await import('../print/writers/recode')
    const { jpeg, ...fitted } = await fittedJpeg(bytes, LIMITS)
    const shrunkFrom = fitted.width < size.width ? size : undefined
    return { ...fitted, image: dataUrl('image/jpeg', jpeg), shrunkFrom }
  } catch (error) {
    if (error instanceof FileError) throw error
    const reason = 'Its picture is damaged, or is not a PNG, WebP or JPEG. Export the map again.'
    throw new FileError(file, reason)
  }
}
