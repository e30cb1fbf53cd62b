// The page that says how a map's tiles go together.
import { centredText, type Figure, type Shape } from '../drawing/shapes'
import { textWidth } from '../drawing/text-width'
import { around, boundsOf, centreOf, type Rect } from '../map/geometry'
import { letterAt } from '../map/letters'
import { counted } from '../text'
import { blockRows } from './blocks'
import { paragraph, type Content, type Topic } from './content'
import { scaleToFit } from './fitted-map'
import type { Frame, Leaf } from './frame'
import { legendStrip, legendTopic } from './legend'
import { SMALL, stacked } from './lines'
import { masthead } from './masthead'
import { placed } from './place'
import { drawRuler, RULER, rulerHeight, tileName } from './tile-marks'
import { OVERLAP, type Tiling } from './tiles'

/** Also hands back what it has no room for. */
export function assemblyPage(
  content: Content,
  tiling: Tiling,
  { size, em, inside }: Frame,
  largePrint: boolean,
): { leaf: Leaf; leftOver: Topic[] } {
  const head = masthead({ ...content, briefing: '' }, inside.width, em)
  const steps = stepsFor(tiling).flatMap((text, index) => [
    ...blockRows(paragraph([text], { kind: 'number', number: index + 1 }), inside.width, em),
  ])
  const gap = { height: em * 0.8, shapes: [] }
  const ruler = { height: rulerHeight(em), shapes: drawRuler({ x: 0, y: 0 }, em) }
  const top = stacked([head.row, gap, ...steps, gap, ruler, gap, gap])
  const legend = legendStrip(largePrint ? [] : content.legend, inside.width, em)
  const foot = inside.y + inside.height - legend.height
  const y = inside.y + top.height
  const shapes = placed(top.shapes, inside).concat(
    diagram(content.map, tiling, { ...inside, y, height: foot - em - y }, em),
    placed(legend.shapes, { x: inside.x, y: foot }),
  )
  return {
    leaf: { ...size, shapes, hasMasthead: true },
    leftOver: [...(largePrint ? [legendTopic(content.legend)] : []), ...head.leftOver],
  }
}

function stepsFor({ tiles }: Tiling): string[] {
  const print = `Print the ${counted(tiles.length, 'tile')} on one side of the paper at actual size, not “fit to page”. Check that the ruler on each is ${RULER} mm long.`
  if (tiles.length === 1) return [print]
  return [
    print,
    'Cut along the dashed lines, at the top and left of each tile that has them.',
    `Lay the tiles out as shown, starting at the top left. Each cut edge goes on top of its neighbour, in line with that tile’s corner marks. Neighbours share ${OVERLAP} mm of the map, so a rough cut leaves no gap.`,
  ]
}

function diagram(
  map: readonly Figure[],
  { first, tiles }: Tiling,
  area: Rect,
  em: number,
): Shape[] {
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
  // The map's own words would be too small to read.
  const outline = map.flatMap(({ shapes }) => shapes.filter(({ kind }) => kind !== 'text'))
  const cells = tiles.map((tile) =>
    around(onPage(tile.area), first.width * scale, first.height * scale),
  )
  const shapes = placed(outline, offset, scale).concat(
    cells.map((cell): Shape => ({ kind: 'box', ...cell, stroke: 'ink', weight: 0.35 })),
  )

  const [{ width, height }] = cells
  const plate =
    tiles.reduce((most, it) => Math.max(most, textWidth(tileName(it), em, true)), 0) + em
  if (width >= plate * 1.5 && height >= em * 2.5) {
    tiles.forEach((tile, index) => {
      const box = { ...cells[index], width: plate, height: em * 1.6 }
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
  const start = onPage(first)
  const count = (length: number, step: number) => Math.round(length / step)
  const [columns, rows] = [
    count(whole.x + whole.width - first.x, first.width),
    count(whole.y + whole.height - first.y, first.height),
  ]
  for (let column = 0; column < columns; column += Math.ceil((em * 2) / width))
    label(letterAt(column), start.x + column * width, corner.y - edge.y / 2)
  for (let row = 0; row < rows; row += Math.ceil((em * 1.2) / height))
    label(String(row + 1), corner.x - edge.x / 2, start.y + row * height)
  return shapes
}
