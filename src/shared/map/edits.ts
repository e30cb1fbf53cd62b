// Edits to the map, which is the same under every ruleset.
import type { Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { formatCount } from '../base/text'
import { append, EditError, setField, toggled, unlessEmpty } from '../format/edits'
import { linkIndex, sectionIndex } from './items'
import { compareLetters, freeLetters, linkKey } from './letters'
import { namesOnMap } from './references'
import type { Corner, LevelMap } from './schema'

export interface Mapped {
  map: LevelMap
}

/** Rounded to a tenth of a millimetre, which keeps files tidy. */
function coordinate(value: number): number {
  if (Math.abs(value) > LIMITS.coordinate) {
    throw new EditError(
      `A map reaches at most ${formatCount(LIMITS.coordinate)} mm from its centre.`,
    )
  }
  // Adding zero turns -0, which a file cannot hold, into 0.
  return Math.round(value * 10) / 10 + 0
}

export const onMap = ({ x, y }: Point): Point => ({ x: coordinate(x), y: coordinate(y) })

export const cornerAt = ({ x, y }: Point): Corner => [coordinate(x), coordinate(y)]

export const shifted = <Thing extends Point>(thing: Thing, by: Point): Thing => ({
  ...thing,
  ...onMap({ x: thing.x + by.x, y: thing.y + by.y }),
})

export const shiftedCorners = (corners: readonly Corner[], by: Point): Corner[] =>
  corners.map(([x, y]) => cornerAt({ x: x + by.x, y: y + by.y }))

export const nextLetter = (map: LevelMap): string => freeLetters(namesOnMap(map, 'section'), 1)[0]

/** The section's number. @throws EditError if it has gone. */
export function mustFindSection(map: LevelMap, id: string): number {
  const index = sectionIndex(map, id)
  if (index < 0) throw new EditError(`There is no section ${id}.`)
  return index
}

/** Two sections share at most one link, so an existing one is left as it is. */
export function addLink<Level extends Mapped>(level: Level, from: string, to: string): Level {
  if (from === to || linkIndex(level.map, linkKey([from, to])) >= 0) return level
  for (const id of [from, to]) mustFindSection(level.map, id)
  return append(level, ['map', 'links'], { between: [from, to] })
}

/** Anything may leave a section's list, but only another section may join it. */
function toggledOther(map: LevelMap, list: string[] | undefined, from: string, to: string) {
  if (list?.includes(to)) return toggled(list, to)
  mustFindSection(map, to)
  return to === from ? undefined : toggled(list, to)
}

export function toggleTarget<Level extends Mapped>(level: Level, from: string, to: string): Level {
  const index = mustFindSection(level.map, from)
  const targets = toggledOther(level.map, level.map.sections[index].targets, from, to)
  if (!targets) return level
  targets.sort(compareLetters)
  return setField(level, ['map', 'sections', index, 'targets'], unlessEmpty(targets))
}

/** Puts a section in, or takes it out of, one entry of a beam box. An entry past the end is a new one. */
export function toggleBeam<Level extends Mapped>(
  level: Level,
  from: string,
  entry: number,
  to: string,
): Level {
  const index = mustFindSection(level.map, from)
  const { beams = [] } = level.map.sections[index]
  const shot = toggledOther(level.map, beams[entry], from, to)
  if (!shot) return level
  const changed = beams.toSpliced(entry, 1, shot).filter((beam) => beam.length > 0)
  return setField(level, ['map', 'sections', index, 'beams'], unlessEmpty(changed))
}

/** Of several entries with one key, only the last goes, so that a duplicate can be mended. */
export function withoutLast<Entry, Key>(
  list: readonly Entry[],
  keys: ReadonlySet<Key>,
  keyOf: (entry: Entry) => Key,
): Entry[] {
  const left = new Set(keys)
  return list
    .toReversed()
    .filter((entry) => !left.delete(keyOf(entry)))
    .reverse()
}
