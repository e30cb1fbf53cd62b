import type { HomeFile } from '@renderer/host/host'
import { memoize } from '@shared/base/memoize'
import type { Stamp, WorkKind } from '@shared/host/persistence'

/** An open level or campaign, as saving and recovery see it. Its content is an immutable value. */
export interface Savable<Content extends object> {
  kind: WorkKind
  isOpen(): boolean
  /** Whether it is on the screen, and so owns the field being typed in. */
  isShown(): boolean
  /** Changes whenever other work is opened in its place. */
  opened(): number
  title(): string
  content(): Content
  saved(): Content
  file(): HomeFile | undefined
  setSaved(content: Content): void
  setFile(file: HomeFile): void | Promise<void>
  /** One undo step. */
  replace(label: string, content: Content): void
  /** @throws FileError */
  read(bytes: Uint8Array, name: string): { content: Content; hasComments: boolean }
  write(content: Content): string
  saveAs(): Promise<boolean>
  /** Opens content in the place of what is open. False if the designer would rather stay. */
  recover(content: Content, file: HomeFile | undefined): Promise<boolean>
}

const stampOf = memoize(async (bytes: Uint8Array): Promise<Stamp> => {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.slice()))
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('')
})

export const knownStamp = async ({ bytes, stamp }: HomeFile): Promise<Stamp | undefined> =>
  bytes ? stampOf(bytes) : stamp
