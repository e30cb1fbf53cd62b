// How each thing on an Escape board looks. Each differs in shape, so none relies on colour.
import { around, boundsOf, grown, plus, type Point } from '../../../base/geometry'
import { briefly } from '../../../base/text'
import { drawSpace, SPACE, type Card, type Mark } from '../../../drawing/card'
import { drawIcon, penAt } from '../../../drawing/icons'
import type { Paint } from '../../../drawing/palette'
import { centredText, type Figure, type Shape } from '../../../drawing/shapes'
import { textWidth } from '../../../drawing/text/text-width'
import { drawToken, paintsOf, type Token } from '../../../drawing/token'
import { wrap } from '../../../drawing/text/wrap'
import type { Section } from '../../../map/schema'
import type { ItemKind, Weapon } from '../model/schema'

/** The least text on a board, which prints at 7 pt when a station 700 mm long fills an A4 page. */
const SIGN_TEXT = 6.5
export const CHIP = 15
/** How far from a space's centre its labels reach. That clears the walls of a corridor 36 mm wide. */
const REACH = 15.3
const PLATE = 8

export type Landmark = 'start' | 'controlRoom' | 'ship'
/** What lies on a space. */
export type ChipKind = ItemKind | 'droid' | 'computer'
export type DoorKind = 'door' | 'hangar' | 'blast'

export const LANDMARKS: Record<Landmark, { name: string; caption: string; paint: Paint }> = {
  start: { name: 'Start', caption: 'Start', paint: 'hero' },
  controlRoom: { name: 'Control room', caption: 'Control', paint: 'caution' },
  ship: { name: 'Ship', caption: 'Ship', paint: 'good' },
}

export const CHIPS: Record<ChipKind, { name: string; paint: Paint }> = {
  blaster: { name: 'Blaster', paint: 'ink' },
  sabre: { name: 'Sabre', paint: 'beam' },
  detonator: { name: 'Thermal detonator', paint: 'caution' },
  medpac: { name: 'Medpac', paint: 'good' },
  droid: { name: 'Medical droid', paint: 'good' },
  computer: { name: 'Computer', paint: 'hero' },
}

export const DOORS: Record<DoorKind, { name: string; paint: Paint }> = {
  door: { name: 'Closed door', paint: 'wall' },
  hangar: { name: 'Hangar door', paint: 'caution' },
  blast: { name: 'Blast door', paint: 'wall' },
}

/** A bare picture, `size` across. */
export function drawSign(
  sign: ChipKind | Landmark,
  centre: Point,
  size: number,
  paint: Paint,
): Shape[] {
  const { line, solid, ring } = penAt(centre, size, paint)
  const box = (left: number, top: number, right: number, bottom: number) => ({
    ...line([left, top], [right, top], [right, bottom], [left, bottom]),
    closed: true,
  })
  const bold = (shape: Shape): Shape => ({ ...shape, weight: size / 4.5 })
  switch (sign) {
    case 'start':
      return drawIcon('start', centre, size, paint)
    case 'controlRoom':
      return [-0.7, 0, 0.7].flatMap((x, at) => {
        const y = [0.3, -0.4, 0.1][at]
        return [line([x, -0.85], [x, 0.85]), bold(line([x - 0.12, y], [x + 0.12, y]))]
      })
    case 'ship':
      return [solid([0, -1], [0.25, -0.1], [0.9, 0.8], [0, 0.45], [-0.9, 0.8], [-0.25, -0.1])]
    case 'blaster':
      return [
        solid(
          [-0.75, -0.55],
          [0.9, -0.55],
          [0.9, -0.3],
          [-0.25, -0.15],
          [-0.5, 0.65],
          [-0.85, 0.65],
        ),
      ]
    case 'sabre':
      return [
        line([-0.3, 0.3], [0.9, -0.9]),
        line([-0.65, 0], [0, 0.65]),
        bold(line([-0.78, 0.78], [-0.45, 0.45])),
      ]
    case 'detonator':
      return [
        { ...ring(-0.12, 0.22, 0.6), fill: paint },
        line([0.2, -0.2], [0.5, -0.7], [0.85, -0.8]),
      ]
    case 'medpac':
      return [bold(line([-0.65, 0], [0.65, 0])), bold(line([0, -0.65], [0, 0.65]))]
    case 'droid':
      return [
        box(-0.8, -0.4, 0.8, 0.8),
        line([0, -0.4], [0, -0.9]),
        ring(-0.33, 0.05, 0.08),
        ring(0.33, 0.05, 0.08),
        line([-0.25, 0.45], [0.25, 0.45]),
      ]
    case 'computer':
      return [
        box(-0.85, -0.75, 0.85, 0.35),
        line([0, 0.35], [0, 0.8]),
        line([-0.5, 0.8], [0.5, 0.8]),
      ]
  }
}

/** A word or number on a plate of its own, so that it can lie over lines. Any lines `above` share its plate. */
function drawCaption(text: string, middle: Point, paint: Paint, above: string[] = []): Figure {
  const lines = [...above, text]
  const width = Math.max(PLATE, ...lines.map((line) => textWidth(line, SIGN_TEXT, true) + 3))
  const rowAt = (row: number) => ({ x: middle.x, y: middle.y - (above.length - row) * PLATE })
  const bounds = around(rowAt(above.length / 2), width, lines.length * PLATE)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 4, fill: 'card', stroke: paint, weight: 0.6, detail: true },
    ...lines.map((line, row) =>
      centredText(line, rowAt(row), SIGN_TEXT, { fill: 'ink', bold: true, detail: true }),
    ),
  ]
  return { bounds, shapes }
}

/** A space's name. A long one takes more lines, upwards. */
export function drawName(name: string, middle: Point): Figure {
  const setting = { width: 15 * SIGN_TEXT, size: SIGN_TEXT, hyphens: true }
  const lines = wrap({ text: briefly(name), bold: true }, setting).map((it) => it.wording.text)
  return drawCaption(lines.at(-1)!, middle, 'rule', lines.slice(0, -1))
}

const joined = (...parts: Figure[]): Figure => ({
  bounds: boundsOf(parts.map(({ bounds }) => bounds)),
  shapes: parts.flatMap(({ shapes }) => shapes),
})

/** A space's letter, as large as fits in its middle. */
export function drawLetter({ id, x, y }: Section): Figure {
  const size = Math.min(14, 18.5 / Math.hypot(textWidth(id, 1, true), 0.714))
  return {
    bounds: around({ x, y }, SPACE),
    shapes: [centredText(id, { x, y }, size, { fill: 'ink', bold: true, detail: true })],
  }
}

/** A space's letter at its top left, for when something takes its middle. */
export function drawLetterTag({ id, x, y }: Section): Figure {
  const size = Math.min(8.5, 18.5 / textWidth(id, 1, true))
  const [width, height] = [Math.max(9, textWidth(id, size, true) + 2), 9]
  const bounds = { x: x - REACH, y: y - REACH, width, height }
  const middle = plus(bounds, { x: width / 2, y: height / 2 })
  const edge = { stroke: 'spaceEdge', weight: 0.6, detail: true } as const
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: 2.5, fill: 'space', ...edge },
    centredText(id, middle, size, { fill: 'ink', bold: true, detail: true }),
  ]
  return { bounds, shapes }
}

/**
 * A space. One with something on it has `marks`, if only an empty list, and leaves its letter to a
 * tag. A mark gives it a heavy rim.
 */
export function drawPlace(section: Section, marks?: readonly Mark[]): Card {
  const { x, y } = section
  const rim = marks?.[0] && { stroke: marks[0].paint, weight: 2, radius: SPACE / 2 - 1 }
  return {
    section,
    spaces: [{ x, y }],
    bounds: { ...around(section, SPACE), isRound: true },
    shapes: [
      { ...drawSpace({ x, y }), ...rim, detail: false },
      ...(marks ? [] : drawLetter(section).shapes),
    ],
  }
}

export const drawLandmark = (landmark: Landmark, centre: Point): Figure => ({
  bounds: around(centre, CHIP),
  shapes: drawSign(landmark, centre, 11, LANDMARKS[landmark].paint),
})

/** At the foot of its space. `row` counts the landmarks there before it. */
export function drawLandmarkCaption(landmark: Landmark, { x, y }: Point, row: number): Figure {
  const { caption, paint } = LANDMARKS[landmark]
  return drawCaption(caption, { x, y: y + REACH - PLATE / 2 + (PLATE + 0.5) * row }, paint)
}

/** A number at the left of a space, between its letter's tag and a landmark's caption. */
export const drawFightBadge = (text: string, { x, y }: Point): Figure =>
  drawCaption(text, { x: x - SPACE / 2 - 0.5, y: y + 0.5 }, 'danger')

function drawPadlock(middle: Point, paint: Paint): Figure {
  const { line, solid } = penAt(middle, 7, paint)
  const shapes: Shape[] = [
    { kind: 'circle', ...middle, radius: 5, fill: 'card', stroke: paint, weight: 0.6 },
    line([-0.38, 0], [-0.38, -0.6], [-0.17, -0.85], [0.17, -0.85], [0.38, -0.6], [0.38, 0]),
    solid([-0.6, -0.05], [0.6, -0.05], [0.6, 0.65], [-0.6, 0.65]),
  ]
  return { bounds: around(middle, 10), shapes }
}

/** `target` is the number to beat, for a computer or a broken droid. */
export function drawChip(
  { kind, target }: { kind: ChipKind; target?: number },
  centre: Point,
  size = CHIP,
): Figure {
  const { paint } = CHIPS[kind]
  const bounds = around(centre, size)
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: size / 5, fill: 'card', stroke: paint, weight: 0.7 },
    ...drawSign(kind, centre, size * 0.7, paint),
  ]
  if (target === undefined) return { bounds, shapes }
  const corner = plus(centre, { x: size / 2 + 1.5, y: size / 2 - 1 })
  return joined({ bounds, shapes }, drawCaption(String(target), corner, paint))
}

/** A bar across a link that runs along `direction`. An open door leaves just its two ends. */
export function drawDoor(
  { kind, target, isOpen }: { kind: DoorKind; target?: number; isOpen?: boolean },
  middle: Point,
  direction: Point = { x: 1, y: 0 },
): Figure {
  const { paint } = DOORS[kind]
  const at = (across: number, along: number) => ({
    x: middle.x - direction.y * across + direction.x * along,
    y: middle.y + direction.x * across + direction.y * along,
  })
  const bar = (from: number, to: number): Shape & { kind: 'line' } => ({
    kind: 'line',
    points: [at(from, -2.2), at(to, -2.2), at(to, 2.2), at(from, 2.2)],
    closed: true,
    fill: kind === 'door' ? 'card' : paint,
    stroke: paint,
    weight: 1,
  })
  const bounds = grown(boundsOf(bar(-15, 15).points), 0.5)
  if (isOpen) return { bounds, shapes: [bar(-15, -11), bar(11, 15)] }
  const door = { bounds, shapes: [bar(-15, 15)] }
  if (kind === 'hangar') return joined(door, drawPadlock(middle, paint))
  return target === undefined ? door : joined(door, drawCaption(String(target), middle, paint))
}

export interface Fighter extends Token {
  weapons?: readonly Weapon[]
  boss?: boolean
  /** A pip is drawn for each. */
  wounds?: number
}

/** A Hero is round and an enemy six-sided, with its weapons under its label. A boss is crowned. */
export function drawFighter(fighter: Fighter, centre: Point): Figure {
  const { label, portrait, weapons = [], boss, wounds = 0, hollow } = fighter
  const { line: colour, mark } = paintsOf(fighter)
  const ink = hollow || portrait ? colour : mark
  const at = (x: number, y: number) => plus(centre, { x, y })
  const token = drawToken(fighter, centre)
  const shapes = portrait ? token.shapes : [token.shapes[0]]
  // A portrait takes the middle, so its weapons go on a plate at its foot.
  const arms = portrait ? at(1.5 + weapons.length * 2.5, 10) : at(0, 4.2)
  if (!portrait) {
    const size = Math.min(8, 16 / textWidth(label, 1, true))
    const middle = at(0, weapons.length > 0 ? -3 : 0)
    shapes.push(centredText(label, middle, size, { fill: ink, bold: true, detail: true }))
  } else if (weapons.length > 0) {
    const plate = around(arms, weapons.length * 7 + 2.5, 8.5)
    shapes.push({ kind: 'box', ...plate, radius: 4, fill: 'card', stroke: colour, weight: 0.7 })
  }
  weapons.forEach((weapon, place) => {
    const offset = { x: (place - (weapons.length - 1) / 2) * 7, y: 0 }
    shapes.push(...drawSign(weapon, plus(arms, offset), 6, ink))
  })
  if (boss) {
    // It sits aslant, clear of the tag with its space's letter.
    const corners = [
      [1, -10.7],
      [2.5, -16.2],
      [5.3, -12.8],
      [8.3, -14.4],
      [8.4, -11],
      [12.8, -10.3],
      [8.8, -6.2],
    ]
    const points = corners.map(([x, y]) => at(x, y))
    shapes.push({ kind: 'line', points, closed: true, fill: 'card', stroke: colour, weight: 1.1 })
  }
  for (let wound = 0; wound < wounds; wound++) {
    const pip = at(11.5, (portrait ? 2 : 7) - wound * 8)
    shapes.push(
      { kind: 'circle', ...pip, radius: 3.7, fill: 'card', stroke: 'danger', weight: 0.7 },
      ...drawIcon('blocked', pip, 4.5, 'danger').map((shape) => ({ ...shape, weight: 1 })),
    )
  }
  return { bounds: boss ? grown(token.bounds, 2) : token.bounds, shapes }
}
