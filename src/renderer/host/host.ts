import type { ChosenFile, FileKind, OpenedFile } from '@shared/host/files'
import type { Question, Requests } from '@shared/host/host'
import type { LibraryRequests } from '@shared/host/library'
import type { Stamp } from '@shared/host/persistence'
import type { Ref } from 'vue'

/** A file that was dropped on the window, or sent to it by the system. */
export interface Arrival {
  name: string
  read(): Promise<OpenedFile>
}

/** The file that open work belongs to, as it was when last read or saved. */
export interface HomeFile extends ChosenFile {
  hasComments?: boolean
  bytes?: Uint8Array
  /** Stands in for the bytes, which recovered work does not have. */
  stamp?: Stamp
  /** A campaign finds it by its name. */
  isListed?: boolean
}

/** All that the window knows of files and dialogs, on the desktop or in a browser. */
export interface Host extends Omit<
  Requests,
  | 'guardClose'
  | 'close'
  | 'takeArrivals'
  | 'chooseFiles'
  | 'print'
  | 'saveTabletop'
  | keyof LibraryRequests
> {
  /** A browser has no levels folder. */
  library?: LibraryRequests
  /** A browser has only `window.print`, and takes the paper from the page's styles. */
  print?: Requests['print']
  /** A browser cannot write a folder. */
  saveTabletop?: Requests['saveTabletop']
  /** In a browser: the question that the page is showing in place of a native dialog. */
  question?: Ref<(Question & { answer(button: number): void }) | undefined>
  chooseFiles(kind: FileKind): Promise<Arrival[]>
  onArrivals(listener: (files: Arrival[]) => void): void
  /** A browser has none, so the window shows its own. */
  hasNativeMenus: boolean
  /** A browser has none, so it finds a campaign's levels by name among those that were chosen. */
  hasFolders: boolean
  /** Keeps a browser from taking one campaign's level for another's of the same name. */
  forgetLevels(): void
  onCommand(listener: (id: string) => void): void
  /** `mayClose` can ask the user; a browser lets a page say only whether it `isUnsaved`. */
  beforeClose(guard: { isUnsaved(): boolean; mayClose(): Promise<boolean> }): void
}
