import crc32 from 'crc-32'
import { encoded } from '../text'

const SIGNATURE_BYTES = 8
/** Each chunk has its length and type before its data, and a checksum after. */
const FRAME_BYTES = 12
/** The signature and the header chunk. */
const OPENING_BYTES = 33

const checksum = (bytes: Uint8Array) => crc32.buf(bytes) >>> 0

/** The types of a PNG's chunks, up to its end or to the first needed chunk that is damaged. */
export function chunkTypes(png: Uint8Array): string[] {
  const view = new DataView(png.buffer, png.byteOffset, png.length)
  const types: string[] = []
  let at = SIGNATURE_BYTES
  while (at + FRAME_BYTES <= png.length && types.at(-1) !== 'IEND') {
    const next = at + FRAME_BYTES + view.getUint32(at)
    if (next > png.length) break
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8))
    const isNeeded = /^[A-Z]/.test(type)
    if (isNeeded && checksum(png.subarray(at + 4, next - 4)) !== view.getUint32(next - 4)) break
    types.push(type)
    at = next
  }
  return types
}

export function withChunk(png: Uint8Array, type: string, data: Uint8Array): Uint8Array {
  const result = new Uint8Array(png.length + FRAME_BYTES + data.length)
  const view = new DataView(result.buffer)
  const end = OPENING_BYTES + 8 + data.length
  result.set(png.subarray(0, OPENING_BYTES))
  view.setUint32(OPENING_BYTES, data.length)
  result.set(encoded(type), OPENING_BYTES + 4)
  result.set(data, OPENING_BYTES + 8)
  view.setUint32(end, checksum(result.subarray(OPENING_BYTES + 4, end)))
  result.set(png.subarray(OPENING_BYTES), end + 4)
  return result
}
