// The `table` layout: how the tiles go together, the tiles at true size, and then the text.
import type { Shape } from '../drawing/shapes'
import { grown, minus, type Rect } from '../map/geometry'
import { assemblyPage } from './assembly'
import type { Content } from './content'
import { framesFor, type Frame, type Leaf } from './frame'
import { shortened, SMALL } from './lines'
import type { PrintOptions } from './options'
import { placed } from './place'
import { tooManyPages } from './sheet-error'
import { facingPages } from './text-pages'
import { cutLine, cutMarks, drawRuler, MARK, RULER, rulerHeight, tileName } from './tile-marks'
import { OVERLAP, shapesOnTiles, tilingOf, type Tiling } from './tiles'

const SIDES = [
  ['left', -1, 0],
  ['right', 1, 0],
  ['above', 0, -1],
  ['below', 0, 1],
] as const

/** The part of a page that shows the map, between the running head and the ruler. */
function windowOf({ body, em }: Frame): Rect {
  return { ...body, height: body.height - rulerHeight(em) - MARK - 1 }
}

/**
 * The tiles are turned whichever way needs fewest; the other pages are as `frame` has them.
 * @throws SheetError
 */
export function tablePages(content: Content, frame: Frame, options: PrintOptions): Leaf[] {
  const [best] = framesFor(options)
    .flatMap((turned) => {
      const tiling = tilingOf(content.map, windowOf(turned))
      return tiling ? [{ turned, tiling }] : []
    })
    .sort((a, b) => a.tiling.tiles.length - b.tiling.tiles.length)
  if (!best)
    throw tooManyPages(
      'At true size the map is very large: choose larger paper, or another layout.',
    )
  const { leaf, leftOver } = assemblyPage(content, best.tiling, frame, options.largePrint)
  return [
    leaf,
    ...tilePages(content, best.tiling, best.turned),
    ...facingPages(content, leftOver, frame, options.largePrint),
  ]
}

function tilePages({ map }: Content, tiling: Tiling, frame: Frame): Leaf[] {
  const { size, em, inside } = frame
  const clip = windowOf(frame)
  const kept = grown(clip, -OVERLAP / 2)
  const [right, foot] = [inside.x + inside.width, inside.y + inside.height]
  const corner = { x: kept.x, y: kept.y }
  const names = new Set(tiling.tiles.map(tileName))
  const shown = shapesOnTiles(map, tiling)

  return tiling.tiles.map((tile, index) => {
    const shapes: Shape[] = [
      ...cutMarks(kept),
      ...drawRuler({ x: inside.x, y: foot - rulerHeight(em) }, em),
    ]
    const nameAt = (across: number, down: number) => {
      const [column, row] = [tile.column + across, tile.row + down]
      return column >= 0 && names.has(tileName({ column, row })) && tileName({ column, row })
    }
    if (nameAt(-1, 0)) shapes.push(cutLine(corner, { ...corner, y: kept.y + kept.height }))
    // An uncut margin would also cover the corner of a tile that is above and to one side.
    if ([-1, 0, 1].some((across) => nameAt(across, -1)))
      shapes.push(cutLine(corner, { ...corner, x: kept.x + kept.width }))
    const neighbours = SIDES.flatMap(([side, across, down]) =>
      nameAt(across, down) ? `${nameAt(across, down)} ${side}` : [],
    )
    const room = inside.width - RULER - em * 5
    const text = shortened(neighbours.join(', '), room, em * SMALL)
    const at = { x: right, y: foot - em * 0.24, align: 'right' } as const
    if (text) shapes.push({ kind: 'text', text, ...at, size: em * SMALL, fill: 'ink' })
    const window = { clip, shapes: placed(shown[index], minus(kept, tile.area)) }
    return { ...size, shapes, window, part: `Tile ${tileName(tile)}` }
  })
}
