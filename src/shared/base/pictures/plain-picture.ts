import ExifReader from 'exifreader'
import { chunkTypes } from './png-chunks'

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
