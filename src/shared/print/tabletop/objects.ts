// The objects of a Tabletop Simulator save, under the game's own names. A unit is about an inch.
// Wherever one has an address, it holds only a file's name until `withAddresses` completes it.
import type { Point } from '../../base/geometry'

/** How deep a tile is at a scale of 1. Sources disagree, and this has not been checked in the game. */
export const TILE_UNITS = 2
/** The height of the table's top. */
export const TABLE_TOP = 0.96
export const THICKNESS = 0.1
export const DIE_SIDES = [4, 6, 8, 10, 12, 20]

const TINTS = {
  white: { r: 1, g: 1, b: 1 },
  black: { r: 0.08, g: 0.08, b: 0.08 },
  red: { r: 0.8, g: 0.1, b: 0.1 },
  blue: { r: 0.12, g: 0.37, b: 0.77 },
}
export type Tint = keyof typeof TINTS

/** On the table as its players see it: from its middle, with `y` towards them, as on a map. */
export interface Spot extends Point {
  /** Above the table's top. */
  lift?: number
  scale?: number
}

export interface Label {
  name: string
  note?: string
}

export interface TableObject {
  Name: string
  ContainedObjects?: TableObject[]
  [field: string]: unknown
}

/** The game takes [b] and the like for markup, unless something stands after the bracket. */
export const withoutMarkup = (text: string): string => text.replace(/\[(?=[^[\]]*\])/g, '[\u200b')

const rounded = (value: number) => Math.round(value * 1e4) / 1e4

function object(Name: string, { name, note = '' }: Label, spot: Spot, tint: Tint = 'white') {
  const { x, y, lift = 0, scale = 1 } = spot
  return {
    Name,
    Transform: {
      ...{ posX: rounded(x), posY: rounded(TABLE_TOP + lift), posZ: rounded(-y) },
      // A picture faces the far side of the table unless it is turned.
      ...{ rotX: 0, rotY: 180, rotZ: 0 },
      ...{ scaleX: rounded(scale), scaleY: 1, scaleZ: rounded(scale) },
    },
    Nickname: withoutMarkup(name),
    Description: withoutMarkup(note),
    ColorDiffuse: TINTS[tint],
    Locked: false,
  }
}

function tile(label: Label, spot: Spot, depth: number, file: string, Type: number) {
  return {
    ...object('Custom_Tile', label, { ...spot, scale: depth / TILE_UNITS }),
    CustomImage: {
      ImageURL: file,
      ImageSecondaryURL: '',
      CustomTile: { Type, Thickness: THICKNESS, Stackable: false, Stretch: true },
    },
  }
}

export const board = (label: Label, depth: number, file: string): TableObject => ({
  ...tile(label, { x: 0, y: 0 }, depth, file, 0),
  Locked: true,
})

export const disc = (label: Label, spot: Spot, across: number, file: string): TableObject =>
  tile(label, spot, across, file, 2)

export function supply(label: Label, spot: Spot, content: TableObject): TableObject {
  const bag = object('Infinite_Bag', label, { ...spot, scale: 0.5 }, 'blue')
  return { ...bag, Transform: { ...bag.Transform, scaleY: 0.5 }, ContainedObjects: [content] }
}

export const die = (sides: number, tint: Tint, spot: Spot): TableObject =>
  object(`Die_${sides}`, { name: '' }, { ...spot, lift: 0.8 }, tint)

export const counter = (label: Label, spot: Spot, value: number): TableObject => ({
  ...object('Counter', label, { ...spot, lift: 0.2 }),
  Counter: { value },
})

export const pdf = (label: Label, spot: Spot, file: string): TableObject => ({
  ...object('Custom_PDF', label, spot),
  CustomPDF: { PDFUrl: file, PDFPassword: '', PDFPage: 0, PDFPageOffset: 0 },
})

/** Some cards in one picture, row by row. */
export interface CardSheet {
  /** No two in a save have the same. */
  number: number
  file: string
  across: number
  down: number
  cards: Label[]
}

/** Face up. The game has no deck of one card. */
export function deck(label: Label, spot: Spot, sheets: CardSheet[], back: string): TableObject {
  const entryOf = ({ number, file, across, down }: CardSheet) => ({
    [number]: {
      ...{ FaceURL: file, BackURL: back, NumWidth: across, NumHeight: down },
      // Otherwise the sheet's last place is taken for the face of a hidden card.
      ...{ BackIsHidden: true, UniqueBack: false, Type: 0 },
    },
  })
  const raised = { ...spot, lift: 0.4 }
  const cards = sheets.flatMap((sheet) =>
    sheet.cards.map((card, at) => ({
      ...object('Card', card, raised),
      Hands: true,
      CardID: sheet.number * 100 + at,
      CustomDeck: entryOf(sheet),
    })),
  )
  if (cards.length === 1) return { ...cards[0], Name: 'CardCustom' }
  return {
    ...object('DeckCustom', label, raised),
    DeckIDs: cards.map(({ CardID }) => CardID),
    CustomDeck: Object.assign({}, ...sheets.map(entryOf)),
    ContainedObjects: cards,
  }
}

export function saveOf(title: string, game: string, cloth: string, objects: TableObject[]): string {
  let count = 0
  const identified = (it: TableObject): TableObject => ({
    ...it,
    GUID: (0xa00000 + count++).toString(16),
    ContainedObjects: it.ContainedObjects?.map(identified),
  })
  return JSON.stringify({
    SaveName: withoutMarkup(title),
    GameMode: game,
    Gravity: 0.5,
    PlayArea: 0.5,
    Table: 'Table_Custom',
    TableURL: cloth,
    Sky: 'Sky_Tunnel',
    Note: '',
    Rules: '',
    LuaScript: '',
    LuaScriptState: '',
    XmlUI: '',
    ObjectStates: objects.map(identified),
  })
}
