import { initPhoton, PhotonImage } from '@cf-wasm/photon/others'
import wasm from '@cf-wasm/photon/photon.wasm?url&inline'
import { bytesOfDataUrl } from '../../base/data-url'
import { memoizeLatest } from '../../base/memoize'

const JPEG_QUALITY = 92

const load = memoizeLatest(() => initPhoton({ module_or_path: bytesOfDataUrl(wasm) }))

/** The same picture in 8-bit RGB, and with nothing else in its file. */
export async function recoded(bytes: Uint8Array, type: 'png' | 'jpeg'): Promise<Uint8Array> {
  await load()
  const picture = PhotonImage.new_from_byteslice(bytes)
  try {
    return type === 'png' ? picture.get_bytes() : picture.get_bytes_jpeg(JPEG_QUALITY)
  } finally {
    picture.free()
  }
}
