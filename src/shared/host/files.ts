import { IMPORT_LIMITS, LIMITS, type FileLimits } from '../base/limits'
import { headerOf } from '../base/pictures/picture'
import { kindOf } from '../format/file-kind'
import { readJson } from '../format/json'

const MAP_EXTENSIONS = ['dd2vtt', 'df2vtt', 'uvtt']

export const FILE_KINDS = {
  level: { name: 'Level', ending: '.s47.json', extensions: ['json'] },
  campaign: { name: 'Campaign', ending: '.campaign.json', extensions: ['json'] },
  levelOrCampaign: {
    name: 'Level, campaign, saved game or map',
    ending: '.json',
    extensions: ['json', ...MAP_EXTENSIONS],
  },
  map: { name: 'Universal VTT map', ending: '.dd2vtt', extensions: MAP_EXTENSIONS },
  game: { name: 'Saved game', ending: '.game.json', extensions: ['json'] },
  picture: {
    name: 'Picture',
    ending: '.png',
    extensions: ['png', 'jpg', 'jpeg', 'jfif', 'webp', 'gif', 'bmp', 'avif'],
  },
  pdf: { name: 'PDF document', ending: '.pdf', extensions: ['pdf'] },
  svg: { name: 'SVG picture', ending: '.svg', extensions: ['svg'] },
  png: { name: 'PNG picture', ending: '.png', extensions: ['png'] },
  html: { name: 'Web page', ending: '.html', extensions: ['html'] },
  tabletop: { name: 'Tabletop Simulator save', ending: '.tts.json', extensions: ['json'] },
  font: { name: 'Font', ending: '.ttf', extensions: ['ttf', 'otf'] },
  csv: { name: 'Spreadsheet (CSV)', ending: '.csv', extensions: ['csv'] },
} satisfies Record<string, { name: string; ending: string; extensions: string[] }>

export type FileKind = keyof typeof FILE_KINDS

export const isMapName = (name: string): boolean =>
  MAP_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`))

/** For a file that may be of any kind, before it is read. */
export const limitsFor = (name: string): FileLimits => (isMapName(name) ? IMPORT_LIMITS : LIMITS)

/**
 * Goes by what the file holds, but for a map, which may be too large to look into here.
 * A bare picture was most likely meant for a map, whose reader says what to do.
 * @throws FileError
 */
export const kindToOpen = (bytes: Uint8Array, name: string) =>
  isMapName(name) || headerOf(bytes) ? 'Universal VTT map' : kindOf(readJson(bytes, name))

export interface ChosenFile {
  /** Stands for a file that the user chose. The window never handles paths. */
  handle: string
  name: string
}

export interface OpenedFile extends ChosenFile {
  bytes: Uint8Array
}

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A name that every file system takes, as near to the title as can be. */
export function fileNameFor(title: string, kind: FileKind): string {
  const plain = title.replace(/[\p{Cc}\p{Cf}<>:"/\\|?*\s]+/gu, ' ')
  const stem =
    [...plain]
      .slice(0, 60)
      .join('')
      .replace(/^[ .]+|[ .]+$/g, '') || 'Untitled'
  return `${RESERVED_ON_WINDOWS.test(stem) ? '_' : ''}${stem}${FILE_KINDS[kind].ending}`
}

/** The path itself for the first file, then name-2.png, name-3.png and so on. */
export function numberedPaths(path: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    index === 0 ? path : path.replace(/(\.\w+)?$/, `-${index + 1}$&`),
  )
}
