// The `table` layout: how the tiles go together, the tiles at true size, and then the text.
import { around, centreOf, minus, plus, type Rect } from '../../base/geometry'
import { extentOf } from '../../drawing/map-drawing'
import { placed, type Shape } from '../../drawing/shapes'
import type { Content } from '../content'
import { framesFor, withoutOrnaments, type Frame, type Leaf } from '../frame'
import type { PrintOptions } from '../options'
import { tooManyPages } from '../paper'
import { shortened, SMALL } from '../text/lines'
import { opening, plainStart, textPages, textSizes, topicsOf, type Start } from '../text/text-pages'
import { assemblyPage } from './assembly'
import { bestCutting, betterFirst, reachingOut } from './seams'
import { cutLine, drawRuler, MARK, RULER, rulerHeight, seamMarks } from './tile-marks'
import { tileName, tilesOf, type Tile } from './tiles'

const SIDES = [
  ['left', -1, 0],
  ['right', 1, 0],
  ['above', 0, -1],
  ['below', 0, 1],
] as const

/** The part of a page that shows the map, between the running head and the ruler. */
function windowOf({ body, em }: Frame): Rect {
  const y = body.y - em * 0.3
  return { ...body, y, height: body.y + body.height - rulerHeight(em) - MARK - 0.5 - y }
}

/**
 * The tiles are turned whichever way needs fewest; the other pages are as `frame` has them.
 * @throws SheetError
 */
export function tablePages(content: Content, frame: Frame, options: PrintOptions): Leaf[] {
  const [best] = framesFor(options)
    .flatMap((turned) => {
      const cutting = bestCutting(content.map, windowOf(turned))
      return cutting ? [{ turned, cutting }] : []
    })
    .sort((a, b) => betterFirst(a.cutting, b.cutting))
  if (!best)
    throw tooManyPages(
      'At true size the map is very large: choose larger paper, or another layout.',
    )
  const deck = withoutOrnaments(content.deck)
  const cutting = reachingOut(
    best.cutting,
    extentOf([...deck, ...content.map]),
    windowOf(best.turned),
  )
  const tiles = tilesOf([...deck, ...content.map], cutting)
  const mapPages = (start: Start) => [
    assemblyPage(content, tiles, start, frame),
    ...tilePages(tiles, best.turned),
  ]
  const first = opening(content, frame, frame.em)
  const topics = [...first.leftOver, ...topicsOf(content, frame)]
  // In large print, the briefing would leave the diagram no room.
  return first.leftOver.length > 0 || frame.isLargePrint
    ? [...textPages(topics, first, frame), ...mapPages(plainStart(frame))]
    : [...mapPages(first), ...textPages(topics, plainStart(frame), frame, textSizes(frame, true))]
}

function tilePages(tiles: readonly Tile[], frame: Frame): Leaf[] {
  const { size, em, inside } = frame
  const room = windowOf(frame)
  const [right, foot] = [inside.x + inside.width, inside.y + inside.height]
  const names = new Set(tiles.map(tileName))

  return tiles.map((tile, index) => {
    const clip = around(centreOf(room), tile.shown.width, tile.shown.height)
    const offset = minus(clip, tile.shown)
    const own = { ...tile.area, ...plus(tile.area, offset) }
    const shapes: Shape[] = [
      ...seamMarks(own, clip),
      ...drawRuler({ x: inside.x, y: foot - rulerHeight(em) }, em),
    ]
    // An uncut margin would cover the tiles that are laid before this one.
    if (tiles[index - 1]?.row === tile.row)
      shapes.push(cutLine({ x: own.x, y: room.y }, { x: own.x, y: room.y + room.height }))
    if (tile.row > 0) shapes.push(cutLine({ x: room.x, y: own.y }, { x: right, y: own.y }))

    const nameAt = (across: number, down: number) => {
      const [column, row] = [tile.column + across, tile.row + down]
      return column >= 0 && names.has(tileName({ column, row })) && tileName({ column, row })
    }
    const neighbours = SIDES.flatMap(([side, across, down]) =>
      nameAt(across, down) ? `${nameAt(across, down)} ${side}` : [],
    )
    const text = shortened(neighbours.join(', '), inside.width - RULER - em * 5, em * SMALL)
    const at = { x: right, y: foot - em * 0.24, align: 'right' } as const
    if (text) shapes.push({ kind: 'text', text, ...at, size: em * SMALL, fill: 'ink' })
    const window = { clip, shapes: placed(tile.shapes, offset) }
    return { ...size, shapes, window, part: `Tile ${tileName(tile)}` }
  })
}
