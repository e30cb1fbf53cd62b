// All that the window knows of files and dialogs.
import * as z from 'zod'
import type { Size } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { FILE_KINDS, type ChosenFile, type FileKind, type OpenedFile } from './files'
import type { LibraryRequests } from './library'
import { draftShape, type PersistenceRequests } from './persistence'
import { isFolderAddress, tabletopShape, type Tabletop } from './tabletop'

const label = z.string().max(200)

const question = z.strictObject({
  message: z.string(),
  detail: z.string(),
  /** The first is the default, and the last cancels. */
  buttons: z.array(label).min(1).max(4),
})

const keys = z.string().regex(/^[ -~]{1,40}$/)
const menuEntry = z.strictObject({
  id: label,
  label,
  /** Shown beside the label. The window itself acts on the keys. */
  keys: keys.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
})
const menu = z.strictObject({ label, groups: z.array(z.array(menuEntry).max(40)).max(20) })

export type Question = z.infer<typeof question>
export type MenuEntry = z.infer<typeof menuEntry>
export type Menu = z.infer<typeof menu>

const TEXT_EDITS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const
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
  recent(): Promise<ChosenFile[]>
  addRecent(handle: string): Promise<void>
  setMenus(menus: Menu[]): Promise<void>
  /** The files dropped on the window, or sent by the system, since this was last asked. */
  takeArrivals(): Promise<ChosenFile[]>
  /** Puts the dot for unsaved work in a Mac's close button. */
  showEdited(isEdited: boolean): Promise<void>
  /** Opens the system's print dialog, set to upright paper of this size in millimetres. */
  print(paper: Size): Promise<void>
}

/** Where a dialog is cancelled, the result is undefined. A failure is a FileError. */
export interface Requests
  extends CampaignRequests, DesktopRequests, LibraryRequests, PersistenceRequests {
  open(kind: FileKind): Promise<OpenedFile | undefined>
  openLevels(): Promise<OpenedFile[]>
  /** Leaves them unread, so that one bad file does not stop the rest. */
  chooseFiles(kind: FileKind): Promise<ChosenFile[]>
  read(handle: string): Promise<OpenedFile>
  save(handle: string, bytes: Uint8Array): Promise<void>
  saveAs(kind: FileKind, title: string, bytes: Uint8Array): Promise<ChosenFile | undefined>
  /** The first file takes the name chosen, and the rest are numbered. Resolves to the names. */
  saveNumbered(kind: FileKind, title: string, files: Uint8Array[]): Promise<string[] | undefined>
  /** Its files go in a folder beside it, which is where it looks unless given an `address`. Resolves to what was written. */
  saveTabletop(
    title: string,
    tabletop: Tabletop,
    address: string | undefined,
  ): Promise<string[] | undefined>
  /** Resolves to the number of the button pressed. */
  ask(question: Question): Promise<number>
  editText(edit: TextEdit): Promise<void>
  copyText(text: string): Promise<void>
  /** From now on, closing the window asks it first. */
  guardClose(): Promise<void>
  close(): Promise<void>
}

const kind = z.enum(Object.keys(FILE_KINDS) as FileKind[])
const handle = z.uuid()
const id = z.uuid()
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)

/** What the window may send with each request. The main process refuses anything else unread. */
export const REQUEST_SHAPES: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>> } = {
  keepDraft: z.tuple([id, draftShape, z.string().or(z.undefined())]),
  dropDraft: z.tuple([id]),
  drafts: z.tuple([]),
  draftPicture: z.tuple([id, id]),
  stampOf: z.tuple([handle]),
  saveOver: z.tuple([handle, bytes, z.string()]),
  versions: z.tuple([handle]),
  readVersion: z.tuple([handle, z.string(), z.enum(['whole', 'preview'])]),
  open: z.tuple([kind]),
  openLevels: z.tuple([]),
  chooseFiles: z.tuple([kind]),
  readListed: z.tuple([handle, z.string()]),
  pathIn: z.tuple([handle, handle]),
  copyInto: z.tuple([handle, z.string(), bytes]),
  lastingKey: z.tuple([handle]),
  read: z.tuple([handle]),
  save: z.tuple([handle, bytes]),
  saveAs: z.tuple([kind, z.string(), bytes]),
  saveNumbered: z.tuple([kind, z.string(), z.array(bytes).min(1).max(LIMITS.pages)]),
  saveTabletop: z.tuple([
    z.string(),
    tabletopShape,
    z.string().refine(isFolderAddress).or(z.undefined()),
  ]),
  listLibrary: z.tuple([]),
  chooseLibrary: z.tuple([]),
  showInFolder: z.tuple([handle.or(z.undefined())]),
  duplicateFile: z.tuple([handle]),
  renameFile: z.tuple([handle, z.string(), z.string().or(z.undefined())]),
  trashFile: z.tuple([handle]),
  takeArrivals: z.tuple([]),
  showEdited: z.tuple([z.boolean()]),
  print: z.tuple([z.strictObject({ width: z.number().min(1), height: z.number().min(1) })]),
  recent: z.tuple([]),
  addRecent: z.tuple([handle]),
  ask: z.tuple([question]),
  setMenus: z.tuple([z.array(menu).max(10)]),
  editText: z.tuple([z.enum(TEXT_EDITS)]),
  copyText: z.tuple([z.string()]),
  guardClose: z.tuple([]),
  close: z.tuple([]),
}
