import type { Point } from '../base/geometry'
import type { Checks } from '../level/review'
import type { AnyLevel, RulesetFormat } from '../level/ruleset'
import type { Content } from './content'
import type { CardDeck } from './cut-outs/cards'
import type { CutOutToken, TokenSheet } from './cut-outs/tokens'
import type { PrintOptions } from './options'
import type { Reference } from './reference'

/** What a game starts with, besides its board, its cards and its pages. */
export interface TableSetUp {
  /** One with no `centre` on the map waits beside it. */
  pieces: { piece: CutOutToken; centre?: Point; note?: string }[]
  /** There is an endless supply of each. */
  markers: CutOutToken[]
  dice: { sides: number; colour: 'black' | 'white' | 'red' | 'blue'; count: number }[]
  counters: { name: string; note?: string; value: number }[]
}

/** All that the page layouts know of a ruleset. */
export interface Printing<Level extends AnyLevel = AnyLevel> {
  content(level: Level, options: PrintOptions): Omit<Content, 'title' | 'byline' | 'briefing'>
  /** What the game calls these extras, for the options and a book's contents. Not all have secrets. */
  names: { tokens: string; cards: string; secrets?: string }
  hasSecrets?(level: Level): boolean
  /** The rest serve a campaign's levels together, without needless repeats. */
  references(levels: readonly Level[], options: PrintOptions): Reference[]
  /** Pages that play always needs, such as a game's tables. */
  appendices?(levels: readonly Level[], options: PrintOptions): Reference[]
  tokens(levels: readonly Level[]): TokenSheet[]
  cards(levels: readonly Level[]): CardDeck[]
  /** Says why an extra that was asked for has no pages, or what it gives away. */
  lacking(levels: readonly Level[], options: PrintOptions): string[]
  /** For Tabletop Simulator. */
  setUp(level: Level, options: PrintOptions): TableSetUp
}

export interface Printable extends RulesetFormat {
  checks: Checks
  printing: Printing
}
