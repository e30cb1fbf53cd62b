import { around, boundsOf, centreOf, turnedAbout, type Size } from '../../base/geometry'
import { RANGES } from '../../base/limits'
import { memoize, memoizeLatest } from '../../base/memoize'
import { pictureSize } from '../../base/pictures/picture'
import { onMap } from '../../map/edits'
import { pictureOf } from '../../map/props'
import type { LevelMap, Look, NamedPicture, Prop, PropKind } from '../../map/schema'
import { inLook, lookOf, memoizeByLook } from '../look'
import {
  cornersOf,
  hundredths,
  turned,
  type Figure,
  type Frame,
  type Path,
  type Shape,
} from '../shapes'
import { CARGO } from './cargo'
import { CONTROLS } from './controls'
import { FURNITURE } from './furniture'
import { HANGAR } from './hangar'
import { MACHINES } from './machines'
import { polar, type Part, type PropArt } from './pen'

/** As the palette lists them. */
export const PROP_GROUPS = {
  Cargo: CARGO,
  'Controls and security': CONTROLS,
  Machines: MACHINES,
  'Living and science': FURNITURE,
  'Hangar and floor': HANGAR,
}

export const PROPS: Record<PropKind, PropArt> = {
  ...CARGO,
  ...CONTROLS,
  ...MACHINES,
  ...FURNITURE,
  ...HANGAR,
}

const PICTURE_SIDE = 30
/** The light comes from the top left, however a prop is turned. */
const SHADOW = { x: 0.8, y: 1 }
/** The shortest that a repeating pattern is drawn, before it is shrunk instead. */
const LEAST_PATTERN = 13

export const keepsShape = ({ kind }: Prop): boolean => !!kind && 'parts' in PROPS[kind]

export function sizeOf(prop: Prop): Size {
  const [across, down] = prop.kind ? PROPS[prop.kind].size : [PICTURE_SIDE, PICTURE_SIDE]
  const { width = across, height = down } = prop
  return { width, height: keepsShape(prop) ? (width * down) / across : height }
}

export function frameOf(prop: Prop): Frame {
  const [{ width, height }, { rotation = 0 }] = [sizeOf(prop), prop]
  return { ...turnedAbout(around(prop, width, height), prop, rotation), width, height, rotation }
}

/**
 * The prop made to fill a frame, as near as its limits allow, and so now the designer's own.
 * What goes without saying is left out.
 */
export function fittedProp(prop: Prop, frame: Frame): Prop {
  const { min, max } = RANGES.propSize
  const side = (length: number) => Math.min(max, Math.max(min, Math.round(length * 10) / 10))
  const { width, height, rotation, furnished, ...rest } = prop
  const usual = sizeOf(rest)
  const turn = ((Math.round(frame.rotation ?? 0) % 360) + 360) % 360
  return {
    ...rest,
    ...onMap(turnedAbout(centreOf(frame), frame, frame.rotation ?? 0)),
    ...(side(frame.width) !== usual.width && { width: side(frame.width) }),
    ...(!keepsShape(prop) && side(frame.height) !== usual.height && { height: side(frame.height) }),
    ...(turn !== 0 && { rotation: turn }),
  }
}

/** A prop at the origin that shows a picture in its own proportions. */
export function propShowing({ name, image }: NamedPicture): Prop {
  const { width, height } = pictureSize(image)!
  const scale = PICTURE_SIDE / Math.max(width, height)
  const prop = { picture: name, x: 0, y: 0 }
  return fittedProp(prop, around(prop, width * scale, height * scale))
}

function scaleOf(art: PropArt, { width, height }: Size): number {
  const [across, down] = [width / art.size[0], height / art.size[1]]
  if (!('repeats' in art)) return Math.min(across, down)
  const most = art.repeats === 'across' ? down : Math.min(1, height / LEAST_PATTERN)
  return Math.min(most, width / LEAST_PATTERN)
}

const tidied = ({ d, ...part }: Part): Part => ({
  ...part,
  d: d.replace(/-?[\d.]+(e-\d+)?/g, (number) => `${hundredths(+number)}`),
})

/** Most props of a kind are the same size. */
const partsOf = memoize((art: PropArt) =>
  memoizeLatest((width: number, height: number) =>
    ('parts' in art ? art.parts() : art.fitted(width, height)).filter(({ d }) => d).map(tidied),
  ),
)

function artShapes(prop: Prop, art: PropArt): Shape[] {
  const frame = frameOf(prop)
  const scale = scaleOf(art, frame)
  const parts = partsOf(art)(frame.width / scale, frame.height / scale)
  const { x, y } = 'parts' in art ? prop : frame
  const place = { kind: 'path', x, y, scale, rotation: frame.rotation } as const
  const standing = parts.filter(({ castsShadow }) => castsShadow).map(({ d }) => d)
  const shadow: Path = {
    ...place,
    x: x + SHADOW.x,
    y: y + SHADOW.y,
    d: standing.join(''),
    fill: 'shade',
    opacity: 0.22,
    detail: true,
  }
  const shapes = parts.map(({ castsShadow, ...part }) => ({ ...part, ...place }))
  return standing.length > 0 ? [shadow, ...shapes] : shapes
}

/** The ground that a prop covers. */
export function footprintOf(prop: Prop) {
  const art = prop.kind && PROPS[prop.kind]
  if (!art || !('isRound' in art)) return cornersOf(frameOf(prop))
  return Array.from({ length: 16 }, (_, corner) => {
    const [x, y] = polar(sizeOf(prop).width / 2, corner * 22.5)
    return { x: prop.x + x, y: prop.y + y }
  })
}

/** A prop whose picture is missing is an empty frame. */
export function drawProp(prop: Prop, look: Look = 'deck', image?: string): Figure {
  // It was put against walls that a diagram does not have.
  if (look === 'diagram' && prop.furnished) return { bounds: around(prop, 0), shapes: [] }
  const { width, height, rotation = 0 } = frameOf(prop)
  const area = around(prop, width, height)
  const stand: Shape = image
    ? { kind: 'picture', ...area, image }
    : { kind: 'box', ...area, stroke: 'outline', weight: 0.5, dash: [2, 2] }
  const shapes = prop.kind ? artShapes(prop, PROPS[prop.kind]) : turned([stand], prop, rotation)
  const outline = footprintOf(prop)
  return { bounds: boundsOf(outline), outline, shapes: inLook(look, shapes) }
}

const drawerOf = memoizeByLook((prop: Prop, look) =>
  memoizeLatest((image?: string) => drawProp(prop, look, image)),
)

export const drawPropOn = (prop: Prop, map: LevelMap): Figure =>
  drawerOf(prop, lookOf(map))(pictureOf(map, prop)?.image)
