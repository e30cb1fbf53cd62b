import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useProgress } from '@renderer/features/campaign/progress'
import { usePlay } from '@renderer/features/play/play'
import type { HomeFile } from '@renderer/host/host'
import { draftKeeper, putTogether } from '@renderer/persistence/draft-keeper'
import { abandoned, lockDraft } from '@renderer/persistence/draft-locks'
import { useFiles } from '@renderer/persistence/files'
import { knownStamp, type Savable } from '@renderer/persistence/savable'
import type { Saver } from '@renderer/persistence/saver'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { clipped, encoded, quoted } from '@shared/base/text'
import { unlessFileError } from '@shared/format/file-error'
import type { KeptDraft } from '@shared/host/persistence'
import { readGame } from '@shared/play/game-file'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'

/** The file as it now is, if a crash came only after it had been saved with this content. */
async function savedAlready(savable: Savable<object>, content: object, file?: HomeFile) {
  const host = useHost()
  if (!file || !host.hasFolders) return undefined
  try {
    const written = { ...file, hasComments: false, bytes: encoded(savable.write(content)) }
    return (await knownStamp(written)) === (await host.stampOf(file.handle)) ? written : undefined
  } catch (error) {
    return void unlessFileError(error)
  }
}

/** Keeps drafts of unsaved work, and brings back those that an earlier run left. */
export const useRecovery = defineStore('recovery', () => {
  const [notices, play] = [useNotices(), usePlay()]
  const host = useHost()
  const [campaignFiles, progress] = [useCampaignFiles(), useProgress()]
  const savers: Saver<object>[] = [useFiles().saver, campaignFiles.saver]
  const unsavedGame = computed(() =>
    play.isUnsaved ? { saved: play.saved!, renamed: play.renamed } : undefined,
  )
  const keepers = [draftKeeper(savers[0], () => unsavedGame.value), draftKeeper(savers[1])]
  /** The newest first. */
  const waiting = shallowRef<KeptDraft[]>([])

  let hasReminded = false

  async function refresh(): Promise<void> {
    // A browser that stores nothing says so at the first edit.
    const drafts = await abandoned(host.drafts).catch(() => [])
    waiting.value = drafts.sort((a, b) => b.time - a.time)
  }

  /** `use` gets the draft as it now is, and says whether it keeps the lock. */
  async function withDraft(
    id: string,
    use: (draft: KeptDraft, release: () => void) => Promise<boolean | void>,
  ): Promise<void> {
    const release = await lockDraft(id)
    let isKept: boolean | void = false
    try {
      const draft = (await host.drafts()).find((it) => it.id === id)
      if (draft && release) isKept = await use(draft, release)
      else notices.tell('That work has been dealt with in another window.')
    } finally {
      if (!isKept) release?.()
      waiting.value = waiting.value.filter((it) => it.id !== id || (release && !isKept))
    }
  }

  const recover = (id: string) =>
    withDraft(id, async (draft, release) => {
      const { kind, title, text, pictureId, file, typed } = draft
      const index = savers.findIndex(({ savable }) => savable.kind === kind)
      const { savable } = savers[index]
      const image = pictureId && (await host.draftPicture(id, pictureId))
      const { content } = savable.read(encoded(putTogether(text, image)), title)
      const [game, renamed] = [draft.game, draft.renamedGame].map((it) =>
        it === undefined ? it : readGame(useRulesets(), encoded(it), title),
      )
      const written = await savedAlready(savable, content, file)
      hasReminded = true
      await campaignFiles.reopen(game && progress.originOf(game)?.key)
      if (!(await savable.recover(content, written ?? file))) return false
      const isUnsaved = !written && !draft.isSaved
      if (isUnsaved) savable.setSaved({ ...content })
      const place = game && progress.placeOf(game)
      if (place !== undefined) progress.enter(place)
      if (game) await play.resume(game, { isUnsaved: true, renamed })
      const picture = image ? { id: pictureId, image } : undefined
      await keepers[index].carryOn({ id, release, picture })
      const news = [
        isUnsaved
          ? `Your work ${game ? 'and your game are back, and are' : 'is back, and is'} not saved yet.`
          : game
            ? 'Your game is back, and is not saved yet.'
            : `Your ${kind} is back. It had been saved in time.`,
      ]
      if (pictureId && !image) news.push('Its background picture could not be recovered.')
      if (typed?.text)
        news.push(`You were typing ${quoted(clipped(typed.text, 80))} in ${typed.label}.`)
      const copy = typed?.text
        ? { label: 'Copy', accept: () => host.copyText(typed.text) }
        : undefined
      notices.tell(news.join(' '), copy)
      return true
    })

  async function discard(id: string): Promise<void> {
    await withDraft(id, async ({ title }) => {
      const answer = await host.ask({
        message: `Discard the unsaved work on ${quoted(title)}?`,
        detail: 'It cannot be brought back. No saved file is changed.',
        buttons: ['Discard', 'Cancel'],
      })
      if (answer === 0) await host.dropDraft(id)
    })
    await refresh()
  }

  // A file opened from outside the app passes by the start screen and its offer.
  for (const { savable } of savers) {
    watch(savable.opened, async () => {
      await refresh()
      if (savable.content() !== savable.saved()) return
      const handle = savable.file()?.handle
      const own = waiting.value.find(({ file }) => file && file.handle === handle)
      const draft = own ?? (hasReminded ? undefined : waiting.value.at(0))
      hasReminded = true
      if (!draft) return
      notices.tell(`There is unsaved work on ${quoted(draft.title)} from an earlier time.`, {
        label: 'Recover',
        accept: () => recover(draft.id),
      })
    })
  }

  return {
    waiting,
    refresh,
    recover,
    discard,
    /** Offers to save. Work that the designer lets go is not offered again. */
    async mayClose(): Promise<boolean> {
      if (!(await campaignFiles.mayDrop())) return false
      await Promise.all(keepers.map((keeper) => keeper.close()))
      return true
    },
  }
})
