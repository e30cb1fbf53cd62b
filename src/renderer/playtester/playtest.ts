import { packed, unpacked } from '@shared/campaign/carry'
import { FileError } from '@shared/level/file-error'
import { levelDiffers, readGame, writeGame } from '@shared/level/game-file'
import type { Playtest } from '@shared/playtest/page'
import { DATA_ID } from '@shared/playtest/page-data'
import { savedGameOf } from '@shared/playtest/saved-game'
import { playRulesOf } from '@shared/rulesets/play-rules'
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { levelWordOf } from '@shared/rulesets/rulesets'
import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { host } from '../host/host'
import { usePlay } from '../play/play'
import { useDocument } from '../shell/document'
import { useNotices } from '../shell/notices'
import { useWindow } from '../shell/window'

/** The levels in this page, which of them is open, and saving the game on it. */
export const usePlaytest = defineStore('playtest', () => {
  const [doc, notices, play, view] = [useDocument(), useNotices(), usePlay(), useWindow()]
  const { campaign, levels }: Playtest<AnyLevel> = JSON.parse(
    document.getElementById(DATA_ID)!.textContent,
  )
  const titles = levels.map(
    ({ title }, index) => title.trim() || (campaign ? `Level ${index + 1}` : 'Untitled level'),
  )
  const current = ref(0)
  const won = reactive(new Set<number>())
  /** What each level's last win hands on to the next. */
  const handedOn = new Map<number, unknown>()
  let saved: string | undefined

  const write = () => writeGame(savedGameOf(play.played!))

  function isUnsaved(): boolean {
    const hasBegun = play.timeline?.canUndo || play.timeline?.canRedo || play.notes.length > 0
    return hasBegun && write() !== saved
  }

  async function save(): Promise<void> {
    const text = write()
    const file = await host.saveAs('game', titles[current.value], new TextEncoder().encode(text))
    if (!file) return
    saved = text
    notices.tell(`Saved ${file.name} with your downloads. Send that file to the designer.`)
  }

  async function mayDrop(): Promise<boolean> {
    if (!isUnsaved()) return true
    const answer = await host.ask({
      message: 'Save this game to send back?',
      detail: 'If you do not, the game and your notes on it will be lost.',
      buttons: ['Save', 'Don’t Save', 'Cancel'],
    })
    if (answer === 0) await save()
    return answer === 1 || !isUnsaved()
  }

  function load(index: number): void {
    current.value = index
    saved = undefined
    doc.load(levels[index])
    play.carried = unpacked(doc.ruleset.id, playRulesOf(doc.level), handedOn.get(index - 1))
    view.mode = 'play'
    notices.dismiss(notices.failure)
  }

  /** Goes to the set-up of a new game. */
  async function begin(index: number): Promise<void> {
    if (await mayDrop()) load(index)
  }

  async function open(): Promise<void> {
    const file = await host.open('game')
    if (!file) return
    const game = readGame(file.bytes, file.name)
    const index = levels.findIndex((level) => game.level && !levelDiffers(game, level))
    if (index < 0) {
      const reason = 'This game was played on another level, or on another version of this one.'
      throw new FileError(file.name, reason)
    }
    if (!(await mayDrop())) return
    load(index)
    play.resume(game)
    saved = play.timeline && write()
  }

  watch(
    () => play.game,
    (game) => {
      if (game?.outcome !== 'won') return
      won.add(current.value)
      handedOn.set(current.value, packed(doc.ruleset.id, playRulesOf(doc.level), game))
    },
  )

  return {
    isCampaign: !!campaign,
    title: campaign ? campaign.title.trim() || 'Untitled campaign' : titles[0],
    briefing: (campaign ?? levels[0]).briefing,
    titles,
    levelWord: levelWordOf(levels),
    current,
    won,
    /** The level that the welcome offers. */
    suggested: computed(() => Math.min(Math.max(-1, ...won) + 1, levels.length - 1)),
    isUnsaved,
    mayDrop,
    begin,
    save,
    open,
  }
})
