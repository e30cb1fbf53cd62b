import { useCamera } from '@renderer/canvas/camera'
import { dataUrlOf } from '@renderer/host/data-url'
import { useDocument } from '@renderer/state/document'
import { useHost } from '@renderer/state/provided'
import { dataUrl } from '@shared/base/data-url'
import { around, centreOf, grown } from '@shared/base/geometry'
import { LIMITS } from '@shared/base/limits'
import { hasPlainPixels, pictureFault, pictureSize, sizeFault } from '@shared/base/pictures/picture'
import { isSideways, placement, turnOf, withoutTurn } from '@shared/base/pictures/picture-turn'
import { extentOf } from '@shared/drawing/map-drawing'
import { setField } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import { onMap } from '@shared/map/edits'
import { useDrawn } from './drawn'
import { useEditor } from './editor'
import { useSelection } from './selection'

const TRACING_OPACITY = 0.6

/** A new picture lies under the whole map, or fills the view. One that replaces another takes its place. */
export async function chooseBackground(): Promise<void> {
  const image = await choosePicture()
  if (!image) return
  const doc = useDocument()
  const { cards } = useDrawn().map
  const room = cards.length > 1 ? grown(extentOf(cards), 20) : useCamera().seen
  const size = pictureSize(image)!
  const width =
    Math.min(
      LIMITS.coordinate,
      Math.round(Math.min(room.width, (room.height * size.width) / size.height)),
    ) || 1
  const corner = onMap(around(centreOf(room), width, (width * size.height) / size.width))
  const background = {
    ...corner,
    width,
    opacity: TRACING_OPACITY,
    ...doc.level.map.background,
    image,
  }
  doc.edit('Set the background', (level) => setField(level, ['map', 'background'], background))
  useEditor().take('select')
  useSelection().set([{ kind: 'background', id: 0 }])
}

// Any picture that the browser can read is stored as an upright PNG or JPEG in plain RGB.
const SHRUNK_PIXELS = LIMITS.imagePixels / 2
const JPEG_QUALITY = 0.9

/** A picture that the designer chooses, as a data URL that a level can hold. */
async function choosePicture(): Promise<string | undefined> {
  const host = useHost()
  const file = await host.open('picture')
  if (!file) return undefined
  const bytes = file.bytes.slice()
  const turn = turnOf(bytes)
  const { type, orientation } = turn
  const picture = await createImageBitmap(new Blob([withoutTurn(bytes, turn)])).catch(() => {
    throw new FileError(
      file.name,
      'This picture cannot be read. It may be damaged or too large, or not a PNG, JPEG, WebP, GIF, BMP or AVIF.',
    )
  })
  try {
    let fault = sizeFault(picture)
    if (!fault) {
      const isPlain =
        (type === 'png' || type === 'jpeg') && orientation === 1 && hasPlainPixels(bytes)
      const image = isPlain
        ? dataUrl(`image/${type}`, bytes)
        : await redrawn(picture, orientation, type === 'jpeg' ? type : 'png')
      fault = pictureFault(image)
      if (!fault) return image
      // As a PNG, a photograph can be many times the size of the file that was chosen.
      if (bytes.length <= LIMITS.imageBytes)
        fault = `would be over ${LIMITS.imageBytes / 2 ** 20} MB in the level`
    }
    const answer = await host.ask({
      message: `${file.name} ${fault}.`,
      detail: 'The level can hold a smaller copy. Your file is not changed.',
      buttons: ['Shrink It', 'Cancel'],
    })
    const scale = Math.min(1, Math.sqrt(SHRUNK_PIXELS / (picture.width * picture.height)))
    return answer === 0 ? await redrawn(picture, orientation, 'jpeg', scale) : undefined
  } finally {
    picture.close()
  }
}

async function redrawn(picture: ImageBitmap, orientation: number, type: 'png' | 'jpeg', scale = 1) {
  const sides = [picture.width, picture.height].map((side) => Math.ceil(side * scale))
  const [width, height] = isSideways(orientation) ? sides.reverse() : sides
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d')!
  if (type === 'jpeg') {
    // A JPEG has no transparency, and would show it as black.
    context.fillStyle = 'white'
    context.fillRect(0, 0, width, height)
  }
  context.transform(...placement({ x: 0, y: 0, width, height }, orientation))
  context.drawImage(picture, 0, 0, 1, 1)
  return dataUrlOf(await canvas.convertToBlob({ type: `image/${type}`, quality: JPEG_QUALITY }))
}
