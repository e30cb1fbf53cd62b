// The page that says how a map's tiles go together.
import { around, boundsOf, centreOf, overlap, type Rect } from '../../base/geometry'
import { counted } from '../../base/text'
import { centredText, placed, type Figure, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import { letterAt } from '../../map/letters'
import { paragraph, type Content } from '../content'
import { scaleToFit, type Frame, type Leaf } from '../frame'
import { blockRows, headingRow } from '../text/blocks'
import { legendStrip } from '../text/legend'
import { gap, SMALL, stacked } from '../text/lines'
import { withShapes, type Start } from '../text/text-pages'
import { drawRuler, RULER, rulerHeight } from './tile-marks'
import { OVERLAP, tileName, type Tile } from './tiles'

export function assemblyPage(
  content: Content,
  tiles: readonly Tile[],
  start: Start,
  { em, isLargePrint }: Frame,
): Leaf {
  const { area } = start
  const steps = stepsFor(tiles).flatMap((text, index) => [
    ...blockRows(paragraph([text], { kind: 'number', number: index + 1 }), area.width, em),
  ])
  const space = gap(em * 0.8)
  const ruler = { height: rulerHeight(em), shapes: drawRuler({ x: 0, y: 0 }, em) }
  const top = stacked([headingRow('The map', area.width, em), ...steps, space, ruler, space])
  const legend = legendStrip(isLargePrint ? [] : content.legend, area.width, em)
  const foot = area.y + area.height - legend.height
  const y = area.y + top.height
  return withShapes(start, [
    ...placed(top.shapes, area),
    ...diagram(content.map, tiles, { ...area, y, height: foot - em - y }, em),
    ...placed(legend.shapes, { x: area.x, y: foot }),
  ])
}

function stepsFor(tiles: readonly Tile[]): string[] {
  const print = `Print the ${counted(tiles.length, 'tile')} on one side of the paper at actual size, not “fit to page”. Check that the ruler on each is ${RULER} mm long.`
  if (tiles.length === 1) return [print]
  return [
    print,
    'Cut along the dashed lines, at the top and left of each tile that has them.',
    `Lay the tiles out as shown, starting at the top left. Each cut edge goes on top of its neighbour, in line with the marks in that tile’s margin. Neighbours share ${OVERLAP} mm of the map, so a rough cut leaves no gap.`,
  ]
}

function diagram(map: readonly Figure[], tiles: readonly Tile[], area: Rect, em: number): Shape[] {
  const whole = boundsOf(tiles.map((tile) => tile.area))
  const edge = { x: em * 2.2, y: em * 1.6 }
  const scale = scaleToFit(whole, { width: area.width - 2 * edge.x, height: area.height - edge.y })
  const corner = {
    x: centreOf(area).x - (whole.width * scale) / 2,
    y: area.y + edge.y + (area.height - edge.y - whole.height * scale) / 2,
  }
  const offset = { x: corner.x - whole.x * scale, y: corner.y - whole.y * scale }
  const onPage = (rect: Rect) => {
    const { x, y } = centreOf(rect)
    return { x: offset.x + x * scale, y: offset.y + y * scale }
  }
  const cells = tiles.map(({ area: it }) => around(onPage(it), it.width * scale, it.height * scale))
  const plate =
    tiles.reduce((most, it) => Math.max(most, textWidth(tileName(it), em, true)), 0) + em
  const plates = cells.map((cell) => ({ ...cell, width: plate, height: em * 1.6 }))
  /** Of the map's words, only the sections' letters stay, and only where they can be read. */
  function isShown(shape: Shape): boolean {
    if (shape.kind !== 'text') return true
    if (shape.detail || shape.size < em * SMALL) return false
    const width = textWidth(shape.text, shape.size, shape.bold)
    const room = around(shape, 2 * width, 2 * shape.size)
    return !plates.some((it) => overlap(it, room))
  }
  const atTrueSize = map.flatMap(({ shapes }) => shapes)
  const outline = placed(atTrueSize, offset, scale).filter(isShown)
  const shapes = outline.concat(
    cells.map((cell): Shape => ({ kind: 'box', ...cell, stroke: 'ink', weight: 0.35 })),
  )

  if (cells.every(({ width, height }) => width >= plate && height >= em * 1.6)) {
    tiles.forEach((tile, index) => {
      const box = plates[index]
      shapes.push(
        { kind: 'box', ...box, fill: 'paper', stroke: 'ink', weight: 0.35 },
        centredText(tileName(tile), centreOf(box), em, { fill: 'ink', bold: true }),
      )
    })
    return shapes
  }

  // Tiles too small to be named one by one are found by their column and row, as in an atlas.
  const label = (text: string, x: number, y: number) =>
    shapes.push(centredText(text, { x, y }, em * SMALL, { fill: 'ink', bold: true }))
  /** The middle of each column or row, less those too close to the last for a name to fit. */
  const spaced = (line: 'column' | 'row', axis: 'x' | 'y', least: number) => {
    const middles = new Map(tiles.map((tile) => [tile[line], onPage(tile.area)[axis]]))
    const kept: [number, number][] = []
    for (const [index, at] of [...middles].sort(([a], [b]) => a - b))
      if (at - (kept.at(-1)?.[1] ?? -Infinity) >= least) kept.push([index, at])
    return kept
  }
  for (const [column, x] of spaced('column', 'x', em * 2))
    label(letterAt(column), x, corner.y - edge.y / 2)
  for (const [row, y] of spaced('row', 'y', em * 1.2))
    label(String(row + 1), corner.x - edge.x / 2, y)
  return shapes
}
