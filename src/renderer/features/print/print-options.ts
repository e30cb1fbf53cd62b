import { usePreference } from '@renderer/state/preferences'
import { DEFAULT_OPTIONS, ORIENTATIONS, type Layout } from '@shared/print/options'
import { PAPERS, type Paper } from '@shared/print/paper'
import { reactive } from 'vue'

/** `map` is the map alone, as one picture. */
export const ARRANGEMENTS: Record<Layout | 'map', { name: string; meaning: string }> = {
  sheet: {
    name: 'Sheet',
    meaning: 'The whole level on one page if it fits, or else on as many as it needs.',
  },
  book: { name: 'Book', meaning: 'Two facing pages, with a larger map and larger text.' },
  table: {
    name: 'Table',
    meaning: 'The map at true size, for miniatures, in pages to tape together.',
  },
  cards: { name: 'Cards', meaning: 'Poker-size cards to cut out, with no map.' },
  map: { name: 'Map only', meaning: 'The map at true size, as one picture with no text page.' },
}
export type Arrangement = keyof typeof ARRANGEMENTS

export const RESOLUTIONS = [150, 72, 96, 200, 300, 600]

export type Switch = Exclude<keyof typeof DEFAULT_OPTIONS, 'layout' | 'paper' | 'orientation'>

/** Remembered from one run to the next, since they go with the designer's printer. */
export function rememberedOptions() {
  const flag = (name: Switch) =>
    usePreference(`print-${name}`, [DEFAULT_OPTIONS[name], !DEFAULT_OPTIONS[name]])
  return reactive({
    arrangement: usePreference('print-layout', Object.keys(ARRANGEMENTS) as Arrangement[]),
    paper: usePreference('print-paper', Object.keys(PAPERS) as Paper[]),
    orientation: usePreference('print-orientation', ORIENTATIONS),
    dpi: usePreference('print-dpi', RESOLUTIONS),
    lowInk: flag('lowInk'),
    largePrint: flag('largePrint'),
    background: flag('background'),
    secretsApart: flag('secretsApart'),
    revision: flag('revision'),
    tokens: flag('tokens'),
    standees: flag('standees'),
    heroCards: flag('heroCards'),
    rules: flag('rules'),
    cleanBoard: flag('cleanBoard'),
  })
}
