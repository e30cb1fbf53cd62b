import type { Checks } from '../level/review'
import type { AnyLevel, RulesetFormat } from '../level/ruleset'
import type { Content } from './content'
import type { CutOuts } from './cut-outs/cut-outs'
import type { PrintOptions } from './options'
import type { Reference } from './reference'

/** All that the page layouts know of a ruleset. */
export interface Printing<Level extends AnyLevel = AnyLevel> {
  content(level: Level, options: PrintOptions): Omit<Content, 'title' | 'byline' | 'briefing'>
  /** What the game calls these extras, for the options and a book's contents. Not all have secrets. */
  names: { tokens: string; cards: string; secrets?: string }
  /** The rest serve a campaign's levels together, without needless repeats. */
  references(levels: readonly Level[], options: PrintOptions): Reference[]
  /** Pages that play always needs, such as a game's tables. */
  appendices?(levels: readonly Level[], options: PrintOptions): Reference[]
  tokens(levels: readonly Level[]): CutOuts[]
  cards(levels: readonly Level[]): CutOuts[]
  /** Says why an extra that was asked for has no pages. */
  lacking(levels: readonly Level[], options: PrintOptions): string[]
}

export interface Printable extends RulesetFormat {
  checks: Checks
  printing: Printing
}
