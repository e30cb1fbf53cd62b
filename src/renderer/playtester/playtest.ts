import { usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { revisionOf } from '@shared/base/text'
import { packed, unpacked } from '@shared/campaign/progress'
import { FileError } from '@shared/format/file-error'
import { levelWordOf, type AnyLevel, type AnySavedGame } from '@shared/level/ruleset'
import { levelDiffers, readGame } from '@shared/play/game-file'
import type { Playtest } from '@shared/play/page'
import { DATA_ID } from '@shared/play/page-data'
import type { AnyGame } from '@shared/play/play-rules'
import { useStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'

/** What the browser keeps of a playtest, for when the page is opened again. */
interface Kept {
  /** By level: what its last win hands on to the next, or null. */
  wins: Record<number, unknown>
  /** The game in progress, less its level. */
  last?: { index: number; game: AnySavedGame; isUnsaved: boolean }
}

/** The levels in this page, which of them is open, and which have been won. */
export const usePlaytest = defineStore('playtest', () => {
  const [doc, notices, view] = [useDocument(), useNotices(), useWindow()]
  const [rulesets, play, setUp] = [useRulesets(), usePlay(), useSetUp()]
  const data = document.getElementById(DATA_ID)!.textContent
  const { campaign, levels }: Playtest<AnyLevel> = JSON.parse(data)
  const titles = levels.map(
    ({ title }, index) => title.trim() || (campaign ? `Level ${index + 1}` : 'Untitled level'),
  )
  const current = ref(0)
  // Where the browser refuses storage, all of it lasts as long as the page.
  const kept = useStorage<Kept>(`playtest-${revisionOf(data)}`, { wins: {} }, undefined, {
    shallow: true,
    onError() {},
  })
  const won = computed(() => new Set(Object.keys(kept.value.wins).map(Number)))

  function load(index: number): void {
    current.value = index
    doc.load(levels[index])
    setUp.handedOn = unpacked(doc.ruleset.id, doc.ruleset.play, kept.value.wins[index - 1])
    view.mode = 'play'
    notices.dismiss(notices.failure)
  }

  function recordWin(game: AnyGame): void {
    const parcel = packed(doc.ruleset.id, doc.ruleset.play, game) ?? null
    kept.value = { ...kept.value, wins: { ...kept.value.wins, [current.value]: parcel } }
  }

  /** Goes to the set-up of a new game. */
  async function begin(index: number): Promise<void> {
    if (await play.mayDrop()) load(index)
  }

  async function open(): Promise<void> {
    const file = await useHost().open('game')
    if (!file) return
    const game = readGame(rulesets, file.bytes, file.name)
    const index = levels.findIndex((level) => game.level && !levelDiffers(rulesets, game, level))
    if (index < 0) {
      const reason = 'This game was played on another level, or on another version of this one.'
      throw new FileError(file.name, reason)
    }
    if (!(await play.mayDrop())) return
    load(index)
    await play.resume(game)
    // So that a campaign can go on in another browser. It replaces no later win's captain.
    if (play.game?.outcome === 'won' && !won.value.has(index)) recordWin(play.game)
  }

  async function recover({ index, game, isUnsaved }: NonNullable<Kept['last']>): Promise<void> {
    load(index)
    await play.resume(game, { isUnsaved })
    view.mode = 'start'
  }

  play.isPlaytest = true
  play.onWin(recordWin)
  watch([() => play.saved, () => play.isUnsaved], ([saved, isUnsaved]) => {
    const last = saved && { index: current.value, game: { ...saved, level: undefined }, isUnsaved }
    kept.value = { ...kept.value, last }
  })
  if (kept.value.last) void recover(kept.value.last)

  return {
    isCampaign: !!campaign,
    title: campaign ? campaign.title.trim() || 'Untitled campaign' : titles[0],
    author: (campaign ?? levels[0]).author?.trim(),
    briefing: (campaign ?? levels[0]).briefing,
    titles,
    levelWord: levelWordOf(rulesets, levels),
    current,
    won,
    /** The level that the welcome offers. */
    suggested: computed(() => Math.min(Math.max(-1, ...won.value) + 1, levels.length - 1)),
    begin,
    open,
  }
})
