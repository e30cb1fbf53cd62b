import type { HomeFile } from '@renderer/host/host'
import { useNotices, type Notice } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost } from '@renderer/state/provided'
import { FileError, unlessFileError } from '@shared/format/file-error'
import type { Stamp } from '@shared/host/persistence'
import { knownStamp, type Savable } from './savable'

/** A file that no longer holds what was last saved. */
interface Mismatch<Content> {
  file: HomeFile
  /** Undefined while the file is gone. */
  stamp?: Stamp
  lastSaved: Content
  notice?: Notice
}

/** Follows what other programs do to the open file. Whatever they do, the work in hand stays. */
export function outsideChanges<Content extends object>(
  savable: Savable<Content>,
  save: () => unknown,
) {
  const [notices, pending, host] = [useNotices(), usePending(), useHost()]
  let latest: Mismatch<Content> | undefined
  /** The fault seen at the last look. A program that is still writing gets until the next. */
  let suspected: string | undefined

  const mismatch = () => (latest?.file === savable.file() ? latest : undefined)
  const lastSaved = () => mismatch()?.lastSaved ?? savable.saved()
  const hasEdits = () =>
    savable.content() !== lastSaved() || (savable.isShown() && !!pending.typing)

  /** The work now counts as unsaved, so it is kept for recovery and asked about. */
  function noteMismatch(file: HomeFile, stamp: Stamp | undefined, notice?: Notice): void {
    latest = { file, stamp, lastSaved: lastSaved(), notice }
    savable.setSaved({ ...latest.lastSaved })
    if (notice) notices.show(notice)
  }

  function clearMismatch(): void {
    const { lastSaved, notice } = mismatch() ?? {}
    if (lastSaved) savable.setSaved(lastSaved)
    if (notice) notices.dismiss(notice)
    latest = undefined
  }

  function warn(file: HomeFile, stamp: Stamp | undefined, fault: string, before?: string): void {
    suspected = fault
    if (before !== fault) return
    const text = `Your ${savable.kind} is still here, but ${fault}`
    noteMismatch(file, stamp, {
      tone: 'failure',
      text,
      offer: { label: 'Save It Again', accept: save },
    })
  }

  async function wantsReload({ name }: HomeFile): Promise<boolean> {
    const answer = await host.ask({
      message: `Another program has changed ${name}.`,
      detail: `You have unsaved changes too. If you reload the ${savable.kind}, Undo brings yours back.`,
      buttons: ['Reload', 'Keep My Changes'],
    })
    return answer === 0
  }

  function tellOfReload({ name }: HomeFile): void {
    const tell = () => notices.tell(`Reloaded ${name}, which another program changed.`)
    tell()
    // It would fade unseen.
    if (!document.hasFocus()) window.addEventListener('focus', tell, { once: true })
  }

  async function look(): Promise<void> {
    const file = savable.file()
    if (!file || !savable.isOpen()) return
    const known = await knownStamp(file)
    const isStillOpen = () => savable.isOpen() && savable.file() === file
    const before = suspected
    suspected = undefined
    // A file that cannot be read just now says so when it is saved.
    const stamp = await host.stampOf(file.handle).catch(unlessFileError)
    if (stamp instanceof FileError || known === undefined || !isStillOpen()) return
    if (stamp === known) return clearMismatch()
    if (mismatch() && mismatch()!.stamp === stamp) return
    if (!stamp) return warn(file, stamp, `${file.name} has been moved or deleted.`, before)

    const theirs = await host
      .read(file.handle)
      .then(({ bytes }) => ({ bytes, ...savable.read(bytes, file.name) }))
      .catch(unlessFileError)
    if (!isStillOpen() || pending.dragging) return
    if (theirs instanceof FileError) {
      const fault = `another program has changed its file, which no longer opens. ${theirs.message}`
      return warn(file, stamp, fault, before)
    }
    if (hasEdits()) {
      // The question waits until the designer is back from the other program.
      if (!document.hasFocus()) return
      const isWanted = await wantsReload(file)
      if (!isStillOpen()) return
      if (!isWanted) return noteMismatch(file, stamp)
      pending.typing?.()
    }
    clearMismatch()
    const { content, bytes, hasComments } = theirs
    savable.replace('Reload', content)
    savable.setSaved(savable.content())
    await savable.setFile({ handle: file.handle, name: file.name, bytes, hasComments })
    tellOfReload(file)
  }

  return { look, lastSaved }
}
