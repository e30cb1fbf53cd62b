import type { HomeFile } from '@renderer/host/host'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost } from '@renderer/state/provided'
import { queue } from '@shared/base/queue'
import { encoded, quoted } from '@shared/base/text'
import { FileError } from '@shared/format/file-error'
import { createEventHook } from '@vueuse/core'
import { markRaw } from 'vue'
import { outsideChanges } from './outside-changes'
import { knownStamp, type Savable } from './savable'

const UNTITLED = /^Untitled (level|scenario|campaign)\b/

/** Whether it was saved, or that the designer wants another name for it. */
type Outcome = boolean | 'elsewhere'

export type Saver<Content extends object> = ReturnType<typeof saverOf<Content>>

/** Saves a level or a campaign. Saves and looks at the file take turns. */
export function saverOf<Content extends object>(savable: Savable<Content>) {
  const [notices, pending, host] = [useNotices(), usePending(), useHost()]
  const inTurn = queue()
  const outside = outsideChanges(savable, save)
  const writing = createEventHook()
  let choosing: Promise<boolean> | undefined

  const isUnsaved = () => savable.isOpen() && savable.content() !== savable.saved()

  /** `put` resolves to the file written, or else to what became of the save. */
  async function write(put: (content: Content) => Promise<HomeFile | Outcome>): Promise<Outcome> {
    pending.settle()
    await writing.trigger()
    const [content, opened] = [savable.content(), savable.opened()]
    try {
      const written = await put(content)
      if (typeof written !== 'object') return written
      if (savable.opened() === opened) {
        await savable.setFile(written)
        savable.setSaved(content)
      }
      notices.dismiss(notices.failure)
      await host.addRecent(written.handle)
      return true
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      const offer = { label: 'Save As…', accept: savable.saveAs }
      notices.show({ tone: 'failure', text: `Not saved. ${error.message}`, offer })
      return false
    }
  }

  /** Undefined means go ahead. */
  async function objection(message: string, detail: string, goAhead: string) {
    const answer = await host.ask({ message, detail, buttons: ['Save As…', goAhead, 'Cancel'] })
    return (['elsewhere', undefined, false] as const)[answer]
  }

  /** A browser never asks for a name, so the one that it made up gives way to a title. */
  const hasOutgrownName = ({ name, isListed }: HomeFile) =>
    !host.hasFolders && !isListed && UNTITLED.test(name) && !UNTITLED.test(savable.title())

  async function putBack(content: Content): Promise<HomeFile | Outcome> {
    const file = savable.file()
    if (!file || hasOutgrownName(file)) return 'elsewhere'
    const { handle, name } = file
    // With no edits the file stays byte for byte as it was, however it was laid out.
    const asRead = content === outside.lastSaved() ? file.bytes : undefined
    if (file.hasComments && !asRead) {
      const outcome = await objection(
        `${name} has comments, and saving removes them.`,
        `To keep them, save the ${savable.kind} under another name.`,
        'Remove Comments',
      )
      if (outcome !== undefined) return outcome
    }
    const bytes = asRead ?? encoded(savable.write(content))
    const stamp = await knownStamp(file)
    if (stamp === undefined) await host.save(handle, bytes)
    else if (!(await host.saveOver(handle, bytes, stamp))) {
      const outcome = await objection(
        `Another program has changed ${name}.`,
        `Saving replaces its changes with yours. To keep both, save the ${savable.kind} under another name.`,
        'Replace',
      )
      if (outcome !== undefined) return outcome
      await host.save(handle, bytes)
    }
    return { ...file, bytes, hasComments: !!asRead && file.hasComments }
  }

  async function putElsewhere(content: Content): Promise<HomeFile | false> {
    const bytes = encoded(savable.write(content))
    const file = await host.saveAs(savable.kind, savable.title(), bytes)
    return file ? { ...file, bytes } : false
  }

  async function save(): Promise<boolean> {
    pending.settle()
    const outcome = await inTurn(() => write(putBack))
    if (outcome !== 'elsewhere') return outcome
    // Two quick presses make one dialog.
    return (choosing ??= savable.saveAs().finally(() => (choosing = undefined)))
  }

  /** Offers to save first. False if the designer would rather stay. */
  async function mayDrop(): Promise<boolean> {
    // A save that is under way may leave nothing to ask about.
    if (!(await inTurn(isUnsaved))) return true
    const what = `${savable.kind === 'level' ? '' : `the ${savable.kind} `}${quoted(savable.title())}`
    const answer = await host.ask({
      message: `Save the changes to ${what}?`,
      detail: 'If you do not, they will be lost.',
      buttons: ['Save', 'Don’t Save', 'Cancel'],
    })
    return answer === 1 || (answer === 0 && (await save()) && !isUnsaved())
  }

  return markRaw({
    savable,
    isUnsaved,
    save,
    saveAs: async () => (await inTurn(() => write(putElsewhere))) === true,
    mayDrop,
    /** Each save waits for the listener. */
    beforeWrite: writing.on,
    /** Looks at what other programs have done to the file. */
    lookForChanges: () => inTurn(outside.look),
  })
}
