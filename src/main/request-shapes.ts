import { LIMITS } from '@shared/base/limits'
import { FILE_KINDS, type FileKind } from '@shared/host/files'
import { TEXT_EDITS, type Requests } from '@shared/host/host'
import * as z from 'zod'
import { draftShape } from './files/drafts'

const kind = z.enum(Object.keys(FILE_KINDS) as FileKind[])
const handle = z.uuid()
const id = z.uuid()
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)
const label = z.string().max(200)

const question = z.strictObject({
  message: z.string(),
  detail: z.string(),
  buttons: z.array(label).min(1).max(4),
})

const menuEntry = z.strictObject({
  id: label,
  label,
  keys: z
    .string()
    .regex(/^[ -~]{1,40}$/)
    .optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
})
const menu = z.strictObject({ label, groups: z.array(z.array(menuEntry).max(40)).max(20) })

/** What the window may send with each request. Anything else is refused unread. */
export const REQUEST_SHAPES: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>> } = {
  keepDraft: z.tuple([id, draftShape, z.union([z.string(), z.undefined()])]),
  dropDraft: z.tuple([id]),
  drafts: z.tuple([]),
  draftPicture: z.tuple([id, id]),
  stampOf: z.tuple([handle]),
  saveOver: z.tuple([handle, bytes, z.string()]),
  versions: z.tuple([handle]),
  readVersion: z.tuple([handle, z.string(), z.enum(['whole', 'preview'])]),
  open: z.tuple([kind]),
  openLevels: z.tuple([]),
  readListed: z.tuple([handle, z.string()]),
  pathIn: z.tuple([handle, handle]),
  copyInto: z.tuple([handle, z.string(), bytes]),
  lastingKey: z.tuple([handle]),
  read: z.tuple([handle]),
  save: z.tuple([handle, bytes]),
  saveAs: z.tuple([kind, z.string(), bytes]),
  saveNumbered: z.tuple([kind, z.string(), z.array(bytes).min(1).max(LIMITS.pages)]),
  listLibrary: z.tuple([]),
  chooseLibrary: z.tuple([]),
  showInFolder: z.tuple([handle.or(z.undefined())]),
  createFile: z.tuple([bytes]),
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
