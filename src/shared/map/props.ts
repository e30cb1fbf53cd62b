// What stands about on a map, only for show. A designer's picture is kept once, however many props show it.
import { clipped, freeName } from '../base/text'
import { append, setField, unlessEmpty } from '../format/edits'
import { speller } from '../format/spelling'
import type { Mapped } from './edits'
import type { LevelMap, NamedPicture, Prop } from './schema'

export function pictureOf(
  { pictures = [] }: Pick<LevelMap, 'pictures'>,
  { picture }: Prop,
): NamedPicture | undefined {
  if (picture === undefined) return undefined
  const meant = speller(pictures.map(({ name }) => name))(picture)
  return pictures.find(({ name }) => name === meant)
}

export const describeProp = ({ kind, picture = '' }: Prop): string => kind ?? clipped(picture, 60)

/** The map with just those of `source`'s pictures that its props show. */
export function withOwnPictures<Map extends LevelMap>(map: Map, source: LevelMap = map): Map {
  const shown = new Set(map.props?.map((prop) => pictureOf(source, prop)))
  const pictures = source.pictures?.filter((it) => shown.has(it)) ?? []
  if (pictures.length === (map.pictures?.length ?? 0)) return map
  return setField(map, ['pictures'], unlessEmpty(pictures))
}

/** Adds the props of `source`, and those of its pictures that the level lacks, under free names. */
export function addProps<Level extends Mapped>(
  level: Level,
  source: Pick<LevelMap, 'props' | 'pictures'>,
): Level {
  const pictures = [...(level.map.pictures ?? [])]
  const props = (source.props ?? []).map((prop) => {
    const wanted = pictureOf(source, prop)
    if (!wanted) return prop
    if (!pictures.some(({ image }) => image === wanted.image))
      pictures.push({
        ...wanted,
        name: freeName(wanted.name, new Set(pictures.map((it) => it.name))),
      })
    return { ...prop, picture: pictures.find(({ image }) => image === wanted.image)!.name }
  })
  const added = pictures.slice(level.map.pictures?.length)
  return append(append(level, ['map', 'pictures'], ...added), ['map', 'props'], ...props)
}
