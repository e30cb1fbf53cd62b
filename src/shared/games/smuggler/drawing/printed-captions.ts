// The systems' names on paper. Nobody can zoom in there, so they keep their size and all their words.
import { around, boundsOf, centreOf, type Rect } from '../../../base/geometry'
import type { MapDrawing } from '../../../drawing/map-drawing'
import type { Figure } from '../../../drawing/shapes'
import type { Level, System } from '../model/schema'
import { discOf, FreeSpace } from './free-space'
import {
  drawPlate,
  factsOf,
  folded,
  longName,
  plateSize,
  tagLines,
  tagsOf,
  titleOf,
  type Lines,
} from './plates'
import { SIGN_TEXT, SIGNS } from './signs'

/** In millimetres: about the largest map that prints at 7 pt over a sheet's goal and set-up. */
const SHEET = { width: 660, height: 300 }
/** In millimetres. The second clears the systems next to it in a tight row. */
const STAND_OFFS = [0, SIGN_TEXT / 3]
/** In ems: the lines of a long name. */
const [WIDE, NARROW] = [13, 8]

function captionOf(level: Level, system: System) {
  const [title, facts, tags] = [titleOf(system), factsOf(system), tagsOf(level, system)]
  const lettered = ([first, ...rest]: Lines) => [[...title.slice(0, -1), ...first], ...rest]
  const wide = [...lettered(longName(system, WIDE) ?? [title.slice(-1)]), facts, ...tagLines(tags)]
  const narrow = [
    ...lettered(longName(system, NARROW) ?? folded(system)),
    facts,
    ...tags.flatMap((it) => tagLines([it])),
  ]
  const stroke = tags.length > 0 ? SIGNS[tags.at(-1)!].paint : 'rule'
  return { system, disc: discOf(system), ways: [wide, narrow], stroke }
}

/** Where names may go. All that they add to the map makes it print smaller, so they spread one way only. */
function frameOf(captions: ReturnType<typeof captionOf>[]): Rect {
  const reach = (areaOf: (disc: Rect, plate: { width: number; height: number }) => Rect) =>
    boundsOf(captions.map(({ disc, ways }) => areaOf(disc, plateSize(ways[0], SIGN_TEXT))))
  const tall = reach((disc, { width, height }) =>
    around(centreOf(disc), width + 1, disc.height + 2 * height + 1.2 * SIGN_TEXT),
  )
  if (tall.height <= SHEET.height) return tall
  // There is always room under the lowest system for a name of two lines.
  const under = plateSize([[], []], SIGN_TEXT).height + SIGN_TEXT / 4
  const wide = reach((disc, { width }) => ({
    ...around(centreOf(disc), disc.width + 2 * width + SIGN_TEXT, disc.height),
    y: disc.y - SIGN_TEXT,
    height: SIGN_TEXT + disc.height + under,
  }))
  const spare = Math.max(0, Math.min(wide.width, SHEET.width) - tall.width)
  return { ...wide, x: tall.x - spare / 2, width: tall.width + spare }
}

export function printedCaptions(level: Level, map: MapDrawing): Figure[] {
  const captions = level.map.sections.map((system) => captionOf(level, system))
  if (captions.length === 0) return []
  const discs = captions.map(({ disc }) => disc)
  const free = new FreeSpace(map, frameOf(captions), discs)
  const plates = free.arrange(captions, Infinity, ({ system, disc, ways, stroke }) => {
    for (const off of STAND_OFFS)
      for (const lines of ways) {
        const area = free.claim(disc, plateSize(lines, SIGN_TEXT), SIGN_TEXT, off)
        if (area) return { plate: drawPlate(lines, centreOf(area), SIGN_TEXT, stroke) }
      }
    const y = system.y + (disc.height + plateSize(ways[0], SIGN_TEXT).height) / 2
    return { plate: drawPlate(ways[0], { x: system.x, y }, SIGN_TEXT, stroke), isCrowded: true }
  })
  return (plates ?? []).map(({ bounds, shapes }) => ({
    bounds,
    shapes: shapes.map((it) => ({ ...it, detail: true })),
  }))
}
