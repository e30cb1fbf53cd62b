import { plainTextOf } from '../drawing/text/markdown'
import type { ChosenFile } from './files'

/** What is known of a file without checking all of it. */
export interface Summary {
  kind: 'level' | 'campaign'
  title: string
  briefing: string
  /** Why it cannot be read. */
  failure?: string
}

export interface LibraryFile extends ChosenFile, Summary {
  /** Its name after those of its subfolders, to show. */
  place: string
  /** Changes whenever the file does. */
  stamp: string
}

export interface LibraryListing {
  /** The folder's own name. */
  folder: string
  /** The last changed comes first. */
  files: LibraryFile[]
  /** Some files are still to be read, so ask again. */
  hasMore?: boolean
  /** Why the list may not be whole. */
  failure?: string
}

/** A campaign's list of levels, on either side of a rename. */
export interface Relisted {
  handle: string
  before: string[]
  after: string[]
}

/** The designer's own levels folder. None of these replaces or deletes a file. */
export interface LibraryRequests {
  listLibrary(): Promise<LibraryListing>
  chooseLibrary(): Promise<void>
  /** Shows a file in the file manager, or else the folder. */
  showInFolder(handle: string | undefined): Promise<void>
  duplicateFile(handle: string): Promise<ChosenFile>
  /** `stem` is the file's name without its ending. All of it happens, or none. */
  renameFile(
    handle: string,
    stem: string,
    title: string | undefined,
  ): Promise<{ file: ChosenFile; campaigns: Relisted[] }>
  /** Asks first. False if the designer would rather keep it. */
  trashFile(handle: string): Promise<boolean>
}

export const stemOf = (name: string): string => name.replace(/(\.s47|\.campaign)?\.json$/i, '')

const MOST_LETTERS = 4000

/** The title and briefing in a file's JSON, to show and to search. */
export function wordsOf(value: unknown): Pick<Summary, 'title' | 'briefing'> {
  const text = (found: unknown) => (typeof found === 'string' ? found.slice(0, MOST_LETTERS) : '')
  return { title: text(Object(value).title), briefing: plainTextOf(text(Object(value).briefing)) }
}

export const reasonWithLine = ({ reason, line }: { reason: string; line?: number }): string =>
  line === undefined ? reason : `Line ${line}: ${reason}`

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** Whether every word of a search is in one of the texts, whatever the case and accents. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const words = folded(search).match(/\S+/g)
  if (!words) return true
  const all = folded(texts.join('\n'))
  return words.every((word) => all.includes(word))
}
