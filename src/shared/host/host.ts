// All that the window knows of files and dialogs.
import type { LibraryRequests } from './library'
import type { PersistenceRequests } from './persistence'

export const FILE_KINDS = {
  level: { name: 'Level', ending: '.s47.json', extensions: ['json'] },
  campaign: { name: 'Campaign', ending: '.campaign.json', extensions: ['json'] },
  levelOrCampaign: { name: 'Level, campaign or saved game', ending: '.json', extensions: ['json'] },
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
  font: { name: 'Font', ending: '.ttf', extensions: ['ttf', 'otf'] },
  csv: { name: 'Spreadsheet (CSV)', ending: '.csv', extensions: ['csv'] },
} satisfies Record<string, { name: string; ending: string; extensions: string[] }>

export type FileKind = keyof typeof FILE_KINDS

export interface ChosenFile {
  /** Stands for a file that the user chose. The window never handles paths. */
  handle: string
  name: string
}

export interface OpenedFile extends ChosenFile {
  bytes: Uint8Array
}

export interface Question {
  message: string
  detail: string
  /** The first is the default, and the last cancels. */
  buttons: string[]
}

export interface MenuEntry {
  id: string
  label: string
  /** Shown beside the label. The window itself acts on the keys. */
  keys?: string
  enabled: boolean
  checked?: boolean
}

export interface Menu {
  label: string
  groups: MenuEntry[][]
}

export const TEXT_EDITS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const
export type TextEdit = (typeof TEXT_EDITS)[number]

/** A `campaign` is a handle, and a `path` is as that campaign lists it: within its folder. */
export interface CampaignRequests {
  readListed(campaign: string, path: string): Promise<OpenedFile>
  /** Undefined for a file outside the campaign's folder. */
  pathIn(campaign: string, handle: string): Promise<string | undefined>
  /** Never replaces a file. Resolves to the copy's path. */
  copyInto(campaign: string, name: string, bytes: Uint8Array): Promise<string>
  /** Unlike its handle, this is the same for a file on every run. */
  lastingKey(handle: string): Promise<string>
}

export interface DesktopRequests {
  /** The files dropped on the window, or sent by the system, since this was last asked. */
  takeArrivals(): Promise<ChosenFile[]>
  /** Puts the dot for unsaved work in a Mac's close button. */
  showEdited(isEdited: boolean): Promise<void>
  /** Opens the system's print dialog, set to upright paper of this size in millimetres. */
  print(paper: { width: number; height: number }): Promise<void>
}

/** Where a dialog is cancelled, the result is undefined. A failure is a FileError. */
export interface Requests
  extends CampaignRequests, DesktopRequests, LibraryRequests, PersistenceRequests {
  open(kind: FileKind): Promise<OpenedFile | undefined>
  openLevels(): Promise<OpenedFile[]>
  read(handle: string): Promise<OpenedFile>
  save(handle: string, bytes: Uint8Array): Promise<void>
  saveAs(kind: FileKind, title: string, bytes: Uint8Array): Promise<ChosenFile | undefined>
  /** The first file takes the name chosen, and the rest are numbered. Resolves to the names. */
  saveNumbered(kind: FileKind, title: string, files: Uint8Array[]): Promise<string[] | undefined>
  recent(): Promise<ChosenFile[]>
  addRecent(handle: string): Promise<void>
  /** Resolves to the number of the button pressed. */
  ask(question: Question): Promise<number>
  setMenus(menus: Menu[]): Promise<void>
  editText(edit: TextEdit): Promise<void>
  copyText(text: string): Promise<void>
  /** From now on, closing the window asks it first. */
  guardClose(): Promise<void>
  close(): Promise<void>
}

export type Reply =
  { value: unknown } | { failure: { file: string; reason: string; line?: number } }

/** What the preload script gives the window on the desktop. */
export interface Bridge {
  request(name: keyof Requests, values: unknown[]): Promise<Reply>
  onCommand(listener: (id: string) => void): void
  onArrival(listener: () => void): void
  onCloseRequest(listener: () => void): void
}

export const CHANNELS = {
  request: 's47:request',
  command: 's47:command',
  close: 's47:close',
  arrival: 's47:arrival',
  drop: 's47:drop',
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

/** The name of the `meta` element in which `s47 open` hands a file to the browser build. */
export const SERVED_FILE = 'served-file'
