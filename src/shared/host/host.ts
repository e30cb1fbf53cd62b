// All that the window knows of files and dialogs.
import type { ChosenFile, FileKind, OpenedFile } from './files'
import type { LibraryRequests } from './library'
import type { PersistenceRequests } from './persistence'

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

/** The name of the `meta` element in which `s47 open` hands a file to the browser build. */
export const SERVED_FILE = 'served-file'
