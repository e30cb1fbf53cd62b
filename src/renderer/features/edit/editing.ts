import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { defineProvided } from '@renderer/state/provided'
import type { Point } from '@shared/base/geometry'
import { wordIn } from '@shared/drawing/elements'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Figure, Shape } from '@shared/drawing/shapes'
import type { Path } from '@shared/format/path'
import type { Fix } from '@shared/format/problem'
import type { Pruned } from '@shared/format/references'
import type { Pasted, Place } from '@shared/level/clipboard'
import type { Mover } from '@shared/level/cut'
import type { Checks } from '@shared/level/review'
import type { AnyLevel, Rulesets } from '@shared/level/ruleset'
import type { SectionKit } from '@shared/level/section-kit'
import type { Item } from '@shared/map/items'
import type { Link, Section } from '@shared/map/schema'
import type { Component } from 'vue'
import type { Handle, ToolRow } from './tools/tool'

/** Something that a level lists and that stands on its map. */
export interface Piece {
  item: Item
  path: Path
  /** Where else the level speaks of it. */
  otherPaths?: Path[]
  name: string
  /** It takes `path`. */
  form: Component
  /** Its path leads to a tab of the panel, and not to the map. */
  isInTab?: boolean
}

/** A piece as it is drawn and dragged. */
export interface Token<Level = AnyLevel> {
  item: Item
  /** What a click selects, if not the item. */
  selects?: Item
  name: string
  centre: Point
  /** Of the circle in which it can be grabbed. */
  radius: number
  /** It is dropped on links, and not on sections. */
  isOnLink?: boolean
  /** A section that it all but hides, and that it drags along when that is one of several selected. */
  covers?: string
  hint: string
  draw(centre: Point): Figure
  /** The name of the edit that moves it. */
  moving: string
  /** `to` is a section's letter or a link's key. @throws EditError */
  moved(level: Level, to: string): Level
}

export interface InlineField {
  point: Point
  label: string
  value: string
  /** @throws EditError */
  take(text: string): void
}

/** The edits in which every reference must follow. */
export interface Edits<Level> {
  removeItems(level: Level, items: readonly Item[]): Pruned<Level>
  removeEntry(level: Level, path: Path): Pruned<Level>
  /** Puts a copy of an entry after it in its list. */
  duplicateEntry?(level: Level, path: Path): Level
  rename(level: Level, path: Path, wanted: string): Level
  reletterInReadingOrder(level: Level): Level
  /** With `isCut`, it is for another level, and takes more along. */
  copyItems(level: Level, items: readonly Item[], isCut?: boolean): string | undefined
  pasteItems(level: Level, copied: Level, place: Place): Pasted<Level>
  applyFix(level: Level, fix: Fix): Level
}

/** What Edit mode needs of a ruleset. */
export interface Editing<Level extends AnyLevel = AnyLevel> {
  edits: Edits<Level>
  mover: Mover<Level>
  kit: SectionKit
  /** `select` and `section` must be among them. */
  tools: Record<string, ToolRow>
  /** `map` and `list` must be among them. */
  tabs: Record<string, { label: string; body: Component }>
  /** Each takes `path`. */
  forms: { section: Component; link: Component }
  /** What to do with a selected section or link, and first of all with an empty map. */
  hints: { section: string; link: string; empty(hasTool: boolean): string[] }
  /** The label of a section's list of links, if not “Linked to”. */
  linksLabel?: string
  commands(): Command[]
  /** Which of those the context menu has, for the empty map and in groups for a selection. */
  menu: { map: string[]; selection: string[][] }
  pieces(level: Level): Piece[]
  /** In painting order. */
  tokens(level: Level, drawing: MapDrawing): Token<Level>[]
  /** Words that lie over the tokens, which Edit paints with its overlays. */
  tokenTags?(level: Level, drawing: MapDrawing): Figure[]
  /** Where a path that leads to nothing on the map is edited. */
  homeOf(path: Path): { tab: string; tool?: string }
  describeSection(level: Level, section: Section): string
  describeLink(level: Level, link: Link): string
  /** The rules made visible, and the switches for that which float over the canvas. */
  overlays?: {
    /** Each is switched by the command `show-ID`. */
    switches: Record<string, { label: string }>
    /** How to read what is showing. */
    note(): string | undefined
    shapes(): Shape[]
  }
  /** A selected section's buttons, besides those that add a linked one. */
  handles?(section: Section): Handle[]
  /** What a double-click on the link at `path` lets one type, if not its label. */
  linkField?(link: Link, path: Path): Omit<InlineField, 'point'>
  /** What Esc does when there is nothing to put down or deselect. */
  stepBack?(): void
}

export const useEditable =
  defineProvided<Rulesets<{ editing: Editing; checks: Checks }>>('editable')

/** The open level's. */
export const editing = (): Editing => useEditable()[useDocument().ruleset.id].editing

export const linksLabel = () => editing().linksLabel ?? 'Linked to'

/** What the open level's game calls things. */
export const words = () => useDocument().ruleset.words

export const wordFor = (kind: Item['kind']) => wordIn(words(), kind)
