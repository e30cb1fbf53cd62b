import { faded } from '@renderer/canvas/highlights'
import type { Pointer } from '@renderer/canvas/surface'
import { useDocument, whenOpened } from '@renderer/state/document'
import type { Point } from '@shared/base/geometry'
import { capitalised, freeName } from '@shared/base/text'
import { lookOf } from '@shared/drawing/look'
import { drawProp, propShowing } from '@shared/drawing/props/draw-prop'
import { onMap } from '@shared/map/edits'
import { PROP_KINDS } from '@shared/map/prop-kinds'
import { addProps } from '@shared/map/props'
import type { NamedPicture, Prop } from '@shared/map/schema'
import { memoize } from '@shared/base/memoize'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { chooseSmallPicture } from '../choose-picture'
import { useSelection } from '../selection'
import { snap } from '../snap'

/** In pixels, which is 300 dpi for a prop as wide as two spaces. */
const PICTURE_SIDE = 600

/** A prop at the origin. */
interface Entry {
  prop: Prop
  picture?: NamedPicture
}

const entryFor = memoize((picture: NamedPicture): Entry => ({
  prop: propShowing(picture),
  picture,
}))
const DRAWN = PROP_KINDS.map((kind): [string, Entry] => [
  capitalised(kind),
  { prop: { kind, x: 0, y: 0 } },
])

/** The props that can be placed, by name: those that are built in, and the level's own pictures. */
export const usePropPalette = defineStore('prop-palette', () => {
  const doc = useDocument()
  const chosen = ref(DRAWN[0][0])
  /** A picture joins the level only with its first prop. */
  const offered = shallowRef<NamedPicture[]>([])
  whenOpened(() => (offered.value = []))

  const entries = computed(() => {
    const all = new Map(DRAWN)
    const images = new Set<string>()
    for (const picture of [...(doc.level.map.pictures ?? []), ...offered.value]) {
      if (!images.has(picture.image))
        all.set(freeName(picture.name, new Set(all.keys())), entryFor(picture))
      images.add(picture.image)
    }
    return all
  })
  const inHand = () => entries.value.get(chosen.value) ?? DRAWN[0][1]

  async function addPicture(): Promise<void> {
    const { name, image } = (await chooseSmallPicture(PICTURE_SIDE)) ?? {}
    if (!name || !image) return
    offered.value = [...offered.value, { name: name.replace(/\.\w+$/, '').trim() || name, image }]
    chosen.value = [...entries.value].find(([, { picture }]) => picture?.image === image)![0]
  }

  function place(point: Point): void {
    const { prop, picture } = inHand()
    const added = { props: [{ ...prop, ...onMap(point) }], pictures: picture && [picture] }
    doc.edit('Add prop', (level) => addProps(level, added))
    useSelection().set([{ kind: 'prop', id: doc.level.map.props!.length - 1 }])
  }

  function ghost(pointer: Pointer) {
    const { prop, picture } = inHand()
    const there = { ...prop, ...snap(pointer).point }
    return faded(drawProp(there, lookOf(doc.level.map), picture?.image).shapes)
  }

  return {
    entries,
    chosen,
    choose: (name: string) => void (chosen.value = name),
    addPicture,
    place,
    placeAt: (pointer: Pointer) => place(snap(pointer).point),
    ghost,
  }
})
