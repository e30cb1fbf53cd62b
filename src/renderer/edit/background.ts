import { extentOf } from '@shared/drawing/map-drawing'
import { setField } from '@shared/level/edits'
import { FileError } from '@shared/level/file-error'
import { LIMITS } from '@shared/level/limits'
import { onMap } from '@shared/map/edits'
import { around, centreOf, grown } from '@shared/map/geometry'
import { pictureFault, pictureSize } from '@shared/map/picture'
import { useCamera } from '../canvas/camera'
import { dataUrlOf } from '../canvas/data-url'
import { host } from '../host/host'
import { useDocument } from '../shell/document'
import { useDrawn } from './drawn'
import { useEditor } from './editor'
import { useSelection } from './selection'

const SHRUNK_PIXELS = LIMITS.imagePixels / 2
const TRACING_OPACITY = 0.6

async function shrunk(picture: ImageBitmap): Promise<string> {
  const scale = Math.min(1, Math.sqrt(SHRUNK_PIXELS / (picture.width * picture.height)))
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  )
  const context = canvas.getContext('2d')!
  // A JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return dataUrlOf(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 }))
}

/** A picture that the designer chooses, as a data URL that a level can hold. */
async function choosePicture(): Promise<string | undefined> {
  const file = await host.open('picture')
  if (!file) return undefined
  const blob = new Blob([file.bytes.slice()], {
    type: file.bytes[0] === 0x89 ? 'image/png' : 'image/jpeg',
  })
  const image = await dataUrlOf(blob)
  if (!pictureSize(image)) throw new FileError(file.name, 'This is not a PNG or JPEG picture.')
  const fault = pictureFault(image)
  if (fault) {
    const question = {
      message: `${file.name} ${fault}.`,
      detail: 'The level can hold a smaller copy. Your file is not changed.',
    }
    if ((await host.ask({ ...question, buttons: ['Shrink It', 'Cancel'] })) !== 0) return undefined
  }
  const picture = await createImageBitmap(blob).catch(() => {
    throw new FileError(file.name, 'The picture is damaged, or too large to open.')
  })
  try {
    return fault ? await shrunk(picture) : image
  } finally {
    picture.close()
  }
}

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
