import { useCamera } from '@renderer/canvas/camera'
import { useDocument } from '@renderer/state/document'
import { around, centreOf, grown } from '@shared/base/geometry'
import { LIMITS } from '@shared/base/limits'
import { pictureSize } from '@shared/base/pictures/picture'
import { extentOf } from '@shared/drawing/map-drawing'
import { setField } from '@shared/format/edits'
import { onMap } from '@shared/map/edits'
import { choosePicture } from './choose-picture'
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
