import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { counted, encoded } from '@shared/base/text'
import { writeAll, type Rewrite } from '@shared/campaign/write-each'
import { FileError, unlessFileError } from '@shared/format/file-error'
import { writeLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { defineStore } from 'pinia'
import { computed, shallowRef, type ShallowRef } from 'vue'

interface Step {
  files: (Rewrite & { handle: string })[]
  /** The campaign and the open level as they then were. The step is next to undo when one of them is on show. */
  at: object[]
}

const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, at) => byte === b[at])

/** Changes to the files of a campaign's levels, all or none at a time, with undo. */
export const useRewrites = defineStore('campaign-rewrites', () => {
  const [campaign, doc, host, notices] = [useCampaign(), useDocument(), useHost(), useNotices()]
  const [rulesets, view] = [useRulesets(), useWindow()]
  const [done, undone] = [shallowRef<Step[]>([]), shallowRef<Step[]>([])]
  let isBusy = false

  /** An edit made since, to whichever is on show, is undone first. */
  const isNext = (steps: Step[]) =>
    campaign.isOpen &&
    !!steps.at(-1)?.at.includes(view.mode === 'start' ? campaign.content : doc.level)

  /** Writes the files, and gives the step that puts them back. */
  async function take({ files, at }: Step): Promise<Step> {
    for (const { path, before } of files) {
      const now = await campaign.read(path).catch(unlessFileError)
      if (now instanceof FileError) throw new FileError(path, `${now.reason} No level was changed.`)
      if (!isSame(now.file!.bytes!, before))
        throw new FileError(path, 'It has changed in the meantime, so no level was changed.')
    }
    await writeAll(files, ({ handle }, bytes) => host.save(handle, bytes))
    await campaign.refresh(files.map(({ path }) => path))
    return { at, files: files.map((it) => ({ ...it, before: it.after, after: it.before })) }
  }

  const levelsIn = ({ files }: Step) => counted(files.length, campaign.levelWord)

  async function travel(from: ShallowRef<Step[]>, to: ShallowRef<Step[]>, verb: string) {
    if (isBusy || !isNext(from.value)) return
    const step = from.value.at(-1)!
    isBusy = true
    try {
      to.value = [...to.value, await take(step)]
      from.value = from.value.slice(0, -1)
      notices.tell(`${verb} the changes to ${levelsIn(step)}.`)
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      // Without this offer, a file that stays changed would block Undo of every earlier step.
      const offer = { label: 'Skip this step', accept: () => (from.value = []) }
      notices.dismiss(notices.passing)
      notices.show({ tone: 'failure', text: error.message, offer })
    } finally {
      isBusy = false
    }
  }

  const undo = () => travel(done, undone, 'Undid')

  /** Each `file` is as it was read. @throws FileError, with every file as it was. */
  async function apply(
    changes: { path: string; file?: { handle: string; bytes?: Uint8Array }; after: AnyLevel }[],
    reminder = '',
  ): Promise<void> {
    const files = changes.map(({ path, file, after }) => ({
      path,
      handle: file!.handle,
      before: file!.bytes!,
      after: encoded(writeLevel(rulesets, after)),
    }))
    const step = await take({ files, at: [campaign.content, doc.level] })
    done.value = [...done.value, step]
    undone.value = []
    notices.tell(`Changed and saved ${levelsIn(step)}.${reminder}`, { label: 'Undo', accept: undo })
  }

  return {
    canUndo: computed(() => isNext(done.value)),
    canRedo: computed(() => isNext(undone.value)),
    apply,
    undo,
    redo: () => travel(undone, done, 'Redid'),
  }
})
