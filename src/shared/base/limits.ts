/** The most that a file may hold. The reader and the editor enforce the same figures. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  values: 500_000,
  nesting: 32,
  sections: 2000,
  links: 10_000,
  wallSegments: 5000,
  openings: 2000,
  rooms: 500,
  roomCorners: 100,
  /** Past these a level opens and plays, but has no deck drawn. */
  deckMetres: 1500,
  deckSquareMetres: 60,
  deckPile: 20,
  props: 2000,
  pictures: 50,
  enemies: 500,
  events: 200,
  statuses: 100,
  terrain: 100,
  powers: 100,
  heroes: 12,
  allies: 12,
  coordinate: 20_000,
  imageBytes: 16 * 1024 * 1024,
  smallPictureBytes: 256 * 1024,
  imagePixels: 25_000_000,
  pages: 500,
  exportPixels: 100_000_000,
  campaignLevels: 200,
  playedGames: 200,
  castRows: 5000,
  castBytes: 2 * 1024 * 1024,
  // In characters.
  author: 200,
  story: 20_000,
  wording: 2000,
} as const

export type FileLimits = Record<'fileBytes' | 'values', number>

/** The most that another program's map may hold. What is imported from it is made to fit a level. */
export const IMPORT_LIMITS = {
  fileBytes: 128 * 1024 * 1024,
  values: 2_000_000,
  imagePixels: 100_000_000,
} as const

export interface Range {
  min: number
  max: number
}

export const RANGES = {
  dice: { min: 1, max: 20 },
  spaces: { min: 1, max: 24 },
  amount: { min: 1, max: 999 },
  rate: { min: 0, max: 999 },
  partySize: { min: 1, max: LIMITS.heroes },
  levelNumber: { min: 0, max: 999 },
  propSize: { min: 2, max: 500 },
  angle: { min: -360, max: 360 },
  dieSides: { min: 2, max: 100 },
  coordinate: { min: -LIMITS.coordinate, max: LIMITS.coordinate },
} as const satisfies Record<string, Range>
