// Any picture that the browser can read is stored as an upright PNG or JPEG in plain RGB.
import { dataUrlOf } from '@renderer/host/data-url'
import { useHost } from '@renderer/state/provided'
import { dataUrl } from '@shared/base/data-url'
import { LIMITS } from '@shared/base/limits'
import { hasPlainPixels, pictureFault, sizeFault } from '@shared/base/pictures/picture'
import { isSideways, placement, turnOf, withoutTurn } from '@shared/base/pictures/picture-turn'
import { FileError } from '@shared/format/file-error'

const SHRUNK_PIXELS = LIMITS.imagePixels / 2
const JPEG_QUALITY = 0.9
/** In characters of its data URL, so that a sheet with a dozen small pictures is still small. */
const SMALL_LENGTH = 160_000

interface Chosen {
  name: string
  bytes: Uint8Array<ArrayBuffer>
  picture: ImageBitmap
  type?: string
  orientation: number
}

/** A picture that the designer chooses, in full, as a data URL that a level can hold. */
export const choosePicture = (): Promise<string | undefined> => choose(inFull)

/** The same for one that is printed small, such as a prop. It is shrunk to fit a square of so many pixels. */
export const chooseSmallPicture = (side: number) =>
  choose(async (chosen) => ({ name: chosen.name, image: await shrunk(chosen, side) }))

async function choose<Result>(use: (chosen: Chosen) => Promise<Result>) {
  const file = await useHost().open('picture')
  if (!file) return undefined
  const bytes = file.bytes.slice()
  const turn = turnOf(bytes)
  const picture = await createImageBitmap(new Blob([withoutTurn(bytes, turn)])).catch(() => {
    throw new FileError(
      file.name,
      'This picture cannot be read. It may be damaged or too large, or not a PNG, JPEG, WebP, GIF, BMP or AVIF.',
    )
  })
  try {
    return await use({ name: file.name, bytes, picture, ...turn })
  } finally {
    picture.close()
  }
}

async function stored(chosen: Chosen, scale = 1): Promise<string> {
  const { bytes, type, orientation } = chosen
  const isPlain = (type === 'png' || type === 'jpeg') && orientation === 1 && hasPlainPixels(bytes)
  return isPlain && scale === 1
    ? dataUrl(`image/${type}`, bytes)
    : redrawn(chosen, type === 'jpeg' ? type : 'png', scale)
}

async function inFull(chosen: Chosen): Promise<string | undefined> {
  const { name, bytes, picture } = chosen
  let fault = sizeFault(picture)
  if (!fault) {
    const image = await stored(chosen)
    fault = pictureFault(image)
    if (!fault) return image
    // As a PNG, a photograph can be many times the size of the file that was chosen.
    if (bytes.length <= LIMITS.imageBytes)
      fault = `would be over ${LIMITS.imageBytes / 2 ** 20} MB in the level`
  }
  const answer = await useHost().ask({
    message: `${name} ${fault}.`,
    detail: 'The level can hold a smaller copy. Your file is not changed.',
    buttons: ['Shrink It', 'Cancel'],
  })
  const scale = Math.min(1, Math.sqrt(SHRUNK_PIXELS / (picture.width * picture.height)))
  return answer === 0 ? redrawn(chosen, 'jpeg', scale) : undefined
}

async function shrunk(chosen: Chosen, side: number): Promise<string> {
  const { width, height } = chosen.picture
  for (let scale = Math.min(1, side / Math.max(width, height)); ; scale *= 0.8) {
    let image = await stored(chosen, scale)
    if (image.length > SMALL_LENGTH && isOpaque(drawn(chosen, scale)))
      image = await redrawn(chosen, 'jpeg', scale)
    if (image.length <= SMALL_LENGTH) return image
  }
}

function isOpaque(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  return data.every((value, at) => at % 4 < 3 || value === 255)
}

function drawn({ picture, orientation }: Chosen, scale: number, ground?: string) {
  const sides = [picture.width, picture.height].map((side) => Math.ceil(side * scale))
  const [width, height] = isSideways(orientation) ? sides.reverse() : sides
  const context = new OffscreenCanvas(width, height).getContext('2d')!
  if (ground) {
    context.fillStyle = ground
    context.fillRect(0, 0, width, height)
  }
  context.imageSmoothingQuality = 'high'
  context.transform(...placement({ x: 0, y: 0, width, height }, orientation))
  context.drawImage(picture, 0, 0, 1, 1)
  return context
}

async function redrawn(chosen: Chosen, type: 'png' | 'jpeg', scale: number): Promise<string> {
  // A JPEG has no transparency, and would show it as black.
  const { canvas } = drawn(chosen, scale, type === 'jpeg' ? 'white' : undefined)
  return dataUrlOf(await canvas.convertToBlob({ type: `image/${type}`, quality: JPEG_QUALITY }))
}
