// What the host does so that no work is lost.
import * as z from 'zod'
// It sets zod up for the window, before any schema is made.
import '../format/fields'

/** The SHA-256 of a file's bytes, in hexadecimal. */
export type Stamp = string

/** Unsaved work, kept apart from its file. */
export const draftShape = z.object({
  kind: z.enum(['level', 'campaign']),
  title: z.string(),
  /** The level or campaign as JSON, less its picture. */
  text: z.string(),
  /** Names the picture, which is sent and stored only when it changes. */
  pictureId: z.uuid().optional(),
  /** Its own file, as that was when last read or saved. */
  file: z
    .object({
      handle: z.uuid(),
      name: z.string(),
      stamp: z.string().optional(),
      hasComments: z.boolean().optional(),
    })
    .optional(),
  /** The unsaved game in progress on that level, as a saved game. */
  game: z.string().optional(),
  /** The same with no level, in the names of this one, if it has been edited since. */
  renamedGame: z.string().optional(),
  /** The level itself has no unsaved changes. */
  isSaved: z.boolean().optional(),
  /** What stood in a field that takes only finished text, such as a name. */
  typed: z.object({ label: z.string(), text: z.string() }).optional(),
})

export type Draft = z.infer<typeof draftShape>
export type WorkKind = Draft['kind']

export interface KeptDraft extends Draft {
  id: string
  time: number
}

export interface DraftRequests {
  keepDraft(id: string, draft: Draft, newPicture: string | undefined): Promise<void>
  dropDraft(id: string): Promise<void>
  drafts(): Promise<KeptDraft[]>
  draftPicture(id: string, pictureId: string): Promise<string | undefined>
}

export interface Version {
  id: string
  /** When it was saved. */
  time: number
  /** Whether the file holds this now. */
  isCurrent: boolean
}

/** The most that is kept of earlier versions. The oldest go first. */
export const VERSION_LIMITS = { perFile: 30, inAll: 2000, bytes: 250 * 2 ** 20 }

export interface PersistenceRequests extends DraftRequests {
  /** Undefined if the file is gone. */
  stampOf(handle: string): Promise<Stamp | undefined>
  /** False, with nothing written, if the file holds anything but what `stamp` stands for. */
  saveOver(handle: string, bytes: Uint8Array, stamp: Stamp): Promise<boolean>
  /** The newest first. */
  versions(handle: string): Promise<Version[]>
  /** A `preview` has one blank pixel in place of the picture. */
  readVersion(handle: string, id: string, form: 'whole' | 'preview'): Promise<Uint8Array>
}
