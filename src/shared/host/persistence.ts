// What the host does so that no work is lost.
import type { ChosenFile } from './files'

/** The SHA-256 of a file's bytes, in hexadecimal. */
export type Stamp = string

export type WorkKind = 'level' | 'campaign'

/** Unsaved work, kept apart from its file. */
export interface Draft {
  kind: WorkKind
  title: string
  /** The level or campaign as JSON, less its picture. */
  text: string
  /** Names the picture, which is sent and stored only when it changes. */
  pictureId?: string
  /** Its own file, as that was when last read or saved. */
  file?: ChosenFile & { stamp?: Stamp; hasComments?: boolean }
  /** The unsaved game in progress on that level, as a saved game. */
  game?: string
  /** The same with no level, in the names of this one, if it has been edited since. */
  renamedGame?: string
  /** The level itself has no unsaved changes. */
  isSaved?: boolean
  /** What stood in a field that takes only finished text, such as a name. */
  typed?: { label: string; text: string }
}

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
