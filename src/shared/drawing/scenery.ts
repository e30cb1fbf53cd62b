// The parts of a map that play no part in the rules: walls and their openings, labels and the background picture.
import { around, boundsOf, grown, pointOf } from '../base/geometry'
import { pictureSize } from '../base/pictures/picture'
import { strip } from '../base/polygons'
import type { Background, Label, Opening, OpeningKind, Wall } from '../map/schema'
import { centredText, type Figure, type Shape } from './shapes'
import { widestLine, wrap } from './text/wrap'

const WALL_WEIGHT = 3.5
const LABEL_SIZE = 10
const LABEL_WIDTH = 240

export function drawWall(wall: Wall): Figure {
  const points = wall.map(pointOf)
  return {
    bounds: grown(boundsOf(points), WALL_WEIGHT),
    path: points,
    shapes:
      points.length > 1 ? [{ kind: 'line', points, stroke: 'wall', weight: WALL_WEIGHT }] : [],
  }
}

/** What sets a wall off from a picture, which may be as dark or as light as it is. */
export const wallHalo = ({ bounds, path = [] }: Figure): Figure => ({
  bounds,
  shapes:
    path.length > 1
      ? [{ kind: 'line', points: path, stroke: 'card', weight: WALL_WEIGHT + 1.4 }]
      : [],
})

const OPENING_WIDTH = 5

/** As on a floor plan: a door is a hollow bar, and a window has its pane along the middle. */
const HAS_PANE: Record<OpeningKind, boolean> = { door: false, window: true }

export function drawOpening({ kind, ends }: Opening): Figure {
  const [from, to] = ends.map(pointOf)
  const line = { kind: 'line', stroke: 'wall', weight: 0.9 } as const
  const shapes: Shape[] = [
    { ...line, points: strip([from, to], OPENING_WIDTH), closed: true, fill: 'card' },
  ]
  if (HAS_PANE[kind]) shapes.push({ ...line, points: [from, to], stroke: 'hero', weight: 1.3 })
  return { bounds: grown(boundsOf([from, to]), WALL_WEIGHT), path: [from, to], shapes }
}

/** A label is centred on its `x` and `y`. */
export function drawLabel(label: Label): Figure {
  const lines = wrap({ text: label.text }, { width: LABEL_WIDTH, size: LABEL_SIZE })
  const lineHeight = LABEL_SIZE * 1.25
  const width = Math.max(LABEL_SIZE, widestLine(lines))
  const bounds = around(label, width, lines.length * lineHeight)
  const shapes = lines.map(({ wording: { text, runs } }, line) =>
    centredText(text, { x: label.x, y: bounds.y + (line + 0.5) * lineHeight }, LABEL_SIZE, {
      fill: 'ink',
      runs,
    }),
  )
  return { bounds, shapes }
}

/** The picture's `x` and `y` are its top left corner. */
export function drawBackground({ image, x, y, width, opacity }: Background): Figure {
  const size = pictureSize(image) ?? { width: 1, height: 1 }
  const bounds = { x, y, width, height: (width * size.height) / size.width }
  return { bounds, shapes: [{ kind: 'picture', ...bounds, image, opacity }] }
}
