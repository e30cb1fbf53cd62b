import type { Paper } from './paper'

/** Those that have the map. */
export const LAYOUTS = ['sheet', 'book', 'table'] as const
export const ALL_LAYOUTS = [...LAYOUTS, 'cards'] as const
export const ORIENTATIONS = ['auto', 'portrait', 'landscape'] as const

export type Layout = (typeof ALL_LAYOUTS)[number]
export type Orientation = (typeof ORIENTATIONS)[number]

export interface PrintOptions {
  layout: Layout
  paper: Paper
  /** `auto` suits the map. */
  orientation: Orientation
  /** Black and white, with no filled areas and no picture. */
  lowInk: boolean
  largePrint: boolean
  background: boolean
  /** Secret events go on a page of their own. */
  secretsApart: boolean
  /** A short mark on every page, which changes when the level does. */
  revision: boolean
  tokens: boolean
  standees: boolean
  heroCards: boolean
  /** A one-page rules reference. */
  rules: boolean
  /** The map has no pieces drawn on it. */
  cleanBoard: boolean
}

export const DEFAULT_OPTIONS: PrintOptions = {
  layout: 'sheet',
  paper: 'a4',
  orientation: 'auto',
  lowInk: false,
  largePrint: false,
  background: true,
  secretsApart: false,
  revision: false,
  tokens: false,
  standees: false,
  heroCards: false,
  rules: false,
  cleanBoard: false,
}

/** Whether the map and the text share a page. In large print a sheet is set as a book is. */
export const sharesPage = ({ layout, largePrint }: PrintOptions): boolean =>
  layout === 'sheet' && !largePrint
