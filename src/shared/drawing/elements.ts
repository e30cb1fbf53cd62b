// The kinds of thing that a map holds. Selecting, drawing, moving, copying and deleting all read this table.
import { boundsOf, grown, pointOf, type Point, type Rect } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { memoize } from '../base/memoize'
import type { Path } from '../format/path'
import { shifted, shiftedCorners } from '../map/edits'
import type { ElementItem, ElementKind, Item, SceneryKey } from '../map/items'
import { linkKey } from '../map/letters'
import { describeProp } from '../map/props'
import { fittedRoom, roomBounds } from '../map/room-edits'
import { describeRoom, hallSections, isHall, isPolygon } from '../map/rooms'
import { wallSegments, type LevelMap, type Opening, type Room } from '../map/schema'
import { floorOf, type Card } from './card'
import type { Deck } from './deck/deck'
import type { DrawnLink } from './link'
import { drawPropOn, fittedProp, footprintOf, frameOf, keepsShape } from './props/draw-prop'
import type { DrawnRoom } from './room'
import { drawBackground, drawLabel, drawOpening, drawWall } from './scenery'
import type { Figure, Frame } from './shapes'

/** A map as figures. Each list is in the order of the map's own. */
export interface DrawnElements extends Record<SceneryKey, Figure[]> {
  cards: Card[]
  /** Undefined for a link to a missing section, or to its own. */
  links: (DrawnLink | undefined)[]
  /** What a ruleset adds along the links, under the cards. */
  trails?: Figure[]
  /** What lies on the sections, over their cards. */
  terrain?: Figure[]
  rooms: DrawnRoom[]
  deck?: Deck
  /** What a ruleset adds that never moves, over the cards. */
  captions?: Figure[]
}

interface MapElement<Entry = unknown, Key = keyof LevelMap> {
  /** Where a map keeps them. */
  key: Key
  /** Higher ones are painted over lower ones, and are the first to be pointed at. */
  layer: number
  moved(entry: Entry, by: Point): Entry
  /** The points by which a copy is put in its place. */
  points(entry: Entry): Point[]
  /** What it is known by, if not its number in the list. */
  idOf?(entry: Entry): string
  /** Its form's heading, if not its kind. */
  title?: string
  /** What to do with one that is selected. */
  hint?: string
  /** Millimetres between it and its outline when it is selected. */
  margin?: number
  /** No game depends on it. */
  isForShow?: true
  /** A map has at most one. It is chosen from the panel, so that one can draw over it, and is never copied. */
  isBackdrop?: true
  /** It is moved and copied when these sections all are, and never alone. */
  goesWith?(entry: Entry): string[]
  /** The room by which it is lined up with others, if it can be. */
  alignedBy?(entry: Entry): Rect
  /** Where an entry has a list of corners that can each be dragged. */
  corners?: Path
  /** Puts it in the List tab, to be found by these. */
  listedBy?(entry: Entry): { letters: string[]; text?: string }
  /** The most that a map can hold, of these or of `what`. */
  limit?: { most: number; count?(entries: Entry[]): number; what?: string }
  /** Lets the selection box resize it or turn it. */
  transform?: {
    /** If it is not for every entry. */
    suits?(entry: Entry): boolean
    /** By Konva's names. `rotater` turns it. */
    anchors(entry: Entry): string[]
    keepsRatio: boolean
    /** Its grips keep to no grid, which is too coarse for it. */
    isFine?: true
    hint: string
    /** The name of the edit. */
    label: string
    /** If it is not just its figure's bounds. */
    frameOf?(entry: Entry): Frame
    fitted(entry: Entry, frame: Frame): Entry
  }
}

/** Scenery draws itself. Sections, links and rooms are drawn together, in the ruleset's own way. */
type Drawn<Entry> =
  | { key: SceneryKey; draw(entry: Entry, map: LevelMap): Figure }
  | {
      key: 'sections' | 'links' | 'rooms'
      /** All that is painted in its layer. */
      figures(drawing: DrawnElements): Figure[]
      /** One's own figures, the chief of them first. */
      parts(drawing: DrawnElements, index: number): Figure[]
    }

type KeyOf<Kind extends string> = Extract<keyof LevelMap, Kind | `${Kind}s`>
type EntryIn<Value> = Value extends (infer Entry)[] ? Entry : Value
type Row<Key extends keyof LevelMap, Entry = EntryIn<NonNullable<LevelMap[Key]>>> = MapElement<
  Entry,
  Key
> &
  Drawn<Entry>

/** A polygon's box stands off, to leave its corners to their own grips. */
const marginOf = (room: Room) => (isPolygon(room) ? 20 : 0)

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right']
const SIDES = ['top-center', 'middle-left', 'middle-right', 'bottom-center']

const TABLE: { [Kind in ElementKind]: Row<KeyOf<Kind>> } = {
  section: {
    key: 'sections',
    layer: 30,
    figures: ({ cards, terrain = [], links, captions = [] }) => [
      ...cards,
      ...terrain,
      ...links.map((link) => link?.signs).filter((signs) => signs !== undefined),
      ...captions,
    ],
    parts: ({ cards }, index) => [cards[index]],
    moved: shifted,
    points: (section) => [section],
    idOf: ({ id }) => id,
    alignedBy: floorOf,
    listedBy: ({ id, name }) => ({ letters: [id], text: name }),
    limit: { most: LIMITS.sections },
  },
  link: {
    key: 'links',
    layer: 20,
    figures: ({ links, trails = [] }) =>
      [...links.map((it) => it?.art), ...trails, ...links.map((it) => it?.line)].filter(
        (figure) => figure !== undefined,
      ),
    parts({ links }, index) {
      const link = links[index]
      return link ? (link.signs ? [link.line, link.signs] : [link.line]) : []
    },
    moved: (link, by) => (link.via ? { ...link, via: shiftedCorners(link.via, by) } : link),
    points: () => [],
    idOf: ({ between }) => linkKey(between),
    goesWith: ({ between }) => between,
    listedBy: ({ between, label }) => ({ letters: between, text: label }),
    limit: { most: LIMITS.links },
  },
  room: {
    key: 'rooms',
    layer: 2,
    // The deck paints them.
    figures: () => [],
    parts({ rooms, deck }, index) {
      const built = isHall(rooms[index].room) ? deck?.rooms[index] : undefined
      return [built?.floor.length ? { ...built, shapes: [] } : rooms[index]]
    },
    moved: (room, by) =>
      room.corners ? { ...room, corners: shiftedCorners(room.corners, by) } : room,
    points: ({ corners = [] }) => corners.map(pointOf),
    hint: 'Drag the room to move it. Choose its kind in the panel.',
    isForShow: true,
    listedBy: (room) => ({ letters: hallSections(room), text: describeRoom(room) }),
    limit: { most: LIMITS.rooms },
    transform: {
      suits: (room) => !!room.corners?.length,
      anchors: () => [...CORNERS, ...SIDES],
      keepsRatio: false,
      hint: 'Drag to resize the room.',
      label: 'Resize room',
      frameOf: (room) => grown(roomBounds(room), marginOf(room)),
      fitted: (room, frame) => fittedRoom(room, grown(frame, -marginOf(room))),
    },
  },
  prop: {
    key: 'props',
    layer: 5,
    draw: drawPropOn,
    moved: shifted,
    points: (prop) => [prop],
    hint: 'Drag the prop to move it, or its grips to resize and turn it. The keys [ and ] resize it, and comma and full stop turn it.',
    isForShow: true,
    alignedBy: (prop) => boundsOf(footprintOf(prop)),
    listedBy: (prop) => ({ letters: [], text: describeProp(prop) }),
    limit: { most: LIMITS.props },
    transform: {
      anchors: (prop) => [...CORNERS, ...(keepsShape(prop) ? [] : SIDES), 'rotater'],
      keepsRatio: true,
      isFine: true,
      hint: 'Drag to resize or turn the prop.',
      label: 'Resize or turn prop',
      frameOf,
      fitted: fittedProp,
    },
  },
  wall: {
    key: 'walls',
    layer: 10,
    draw: memoize(drawWall),
    moved: shiftedCorners,
    points: (wall) => wall.map(pointOf),
    corners: [],
    limit: { most: LIMITS.wallSegments, count: wallSegments, what: 'wall segments' },
  },
  opening: {
    key: 'openings',
    layer: 11,
    draw: memoize(drawOpening),
    moved: (opening, by) => ({
      ...opening,
      ends: shiftedCorners(opening.ends, by) as Opening['ends'],
    }),
    points: ({ ends }) => ends.map(pointOf),
    title: 'Door or window',
    isForShow: true,
    corners: ['ends'],
    limit: { most: LIMITS.openings, what: 'doors and windows' },
  },
  label: {
    key: 'labels',
    layer: 40,
    draw: memoize(drawLabel),
    moved: shifted,
    points: (label) => [label],
    margin: 2,
    isForShow: true,
    alignedBy: (label) => drawLabel(label).bounds,
  },
  background: {
    key: 'background',
    layer: 0,
    draw: memoize(drawBackground),
    moved: shifted,
    points: (picture) => [picture],
    title: 'Background picture',
    hint: 'Drag the picture to move it, or its corner to scale it. Press Esc to draw over it.',
    isForShow: true,
    isBackdrop: true,
    transform: {
      anchors: () => ['bottom-right'],
      keepsRatio: true,
      hint: 'Drag to scale the picture.',
      label: 'Scale the background',
      fitted: (picture, { width }) => ({
        ...picture,
        width: Math.min(2 * LIMITS.coordinate, Math.max(10, Math.round(width))),
      }),
    },
  },
}

export const ELEMENTS: Record<ElementKind, MapElement & Drawn<unknown>> = TABLE
export const ELEMENT_KINDS = Object.keys(ELEMENTS) as readonly ElementKind[]
export const KINDS_FROM_BELOW = ELEMENT_KINDS.toSorted(
  (a, b) => ELEMENTS[a].layer - ELEMENTS[b].layer,
)

/** False for what a ruleset puts on the map. */
export const isElement = <Thing extends { kind: string }>(
  thing: Thing,
): thing is Thing & ElementItem => Object.hasOwn(ELEMENTS, thing.kind)

/** Whether Select All, Copy and Cut take it for its own sake. */
export const standsAlone = (item: Pick<Item, 'kind'>): boolean =>
  !isElement(item) || !(ELEMENTS[item.kind].isBackdrop || ELEMENTS[item.kind].goesWith)

/** What a game calls a kind of thing. */
export const wordIn = (words: Record<'section' | 'link', string>, kind: Item['kind']): string =>
  kind === 'section' || kind === 'link' ? words[kind] : kind

export function entriesOf(map: LevelMap, kind: ElementKind): unknown[] {
  const held = map[ELEMENTS[kind].key] ?? []
  return Array.isArray(held) ? held : [held]
}

export const itemOf = (kind: ElementKind, entry: unknown, index: number) =>
  ({ kind, id: ELEMENTS[kind].idOf?.(entry) ?? index }) as ElementItem

export const mapItems = (map: LevelMap): ElementItem[] =>
  ELEMENT_KINDS.flatMap((kind) => entriesOf(map, kind).map((it, index) => itemOf(kind, it, index)))

/** Its number in its list, or -1. */
export function indexOf(map: LevelMap, { kind, id }: ElementItem): number {
  const entries = entriesOf(map, kind)
  if (typeof id === 'number') return id < entries.length ? id : -1
  return entries.findIndex((entry) => ELEMENTS[kind].idOf!(entry) === id)
}

export function pathOf(map: LevelMap, item: ElementItem): Path {
  const { key, isBackdrop } = ELEMENTS[item.kind]
  return isBackdrop ? ['map', key] : ['map', key, indexOf(map, item)]
}

/** The figures of the one with that number, the chief of them first. */
export function partsOf(drawing: DrawnElements, kind: ElementKind, index: number): Figure[] {
  const row = ELEMENTS[kind]
  return 'parts' in row ? row.parts(drawing, index) : [drawing[row.key][index]]
}
