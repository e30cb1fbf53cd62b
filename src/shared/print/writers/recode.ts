import { initPhoton, PhotonImage, resize, SamplingFilter } from '@cf-wasm/photon/others'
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

/** A JPEG has no transparency, and would show it as black. */
function onWhite(picture: PhotonImage): PhotonImage {
  const [pixels, width, height] = [
    picture.get_raw_pixels(),
    picture.get_width(),
    picture.get_height(),
  ]
  picture.free()
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3]
    if (alpha === 255) continue
    for (let part = at; part < at + 3; part++)
      pixels[part] = 255 - ((255 - pixels[part]) * alpha) / 255
    pixels[at + 3] = 255
  }
  return new PhotonImage(pixels, width, height)
}

/** A PNG, JPEG or WebP as a JPEG, shrunk only as far as the limits ask. */
export async function fittedJpeg(
  bytes: Uint8Array,
  limits: { imagePixels: number; imageBytes: number },
) {
  await load()
  let picture = onWhite(PhotonImage.new_from_byteslice(bytes))
  try {
    for (;;) {
      const [width, height] = [picture.get_width(), picture.get_height()]
      let share = limits.imagePixels / (width * height)
      if (share >= 1) {
        const jpeg = picture.get_bytes_jpeg(JPEG_QUALITY)
        if (jpeg.length <= limits.imageBytes) return { jpeg, width, height }
        // A smaller copy takes more bytes for each pixel.
        share = (0.8 * limits.imageBytes) / jpeg.length
      }
      const [across, down] = [width, height].map((side) => Math.floor(side * Math.sqrt(share)) || 1)
      const smaller = resize(picture, across, down, SamplingFilter.Triangle)
      picture.free()
      picture = smaller
    }
  } finally {
    picture.free()
  }
}
