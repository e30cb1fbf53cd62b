import { packed, unpacked } from '@shared/campaign/carry'
import { standings as standingsOf, winKeys } from '@shared/campaign/progress'
import { playRulesOf } from '@shared/rulesets/play-rules'
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { unique } from '@shared/text'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { usePlay } from '../play/play'
import { useDocument } from '../shell/document'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'
import { useWindow, type Mode } from '../shell/window'
import { useCampaign } from './campaign'

/** Which of the campaign's levels is open, and which have been won on this computer. */
export const useProgress = defineStore('campaign-progress', () => {
  const [campaign, doc, files] = [useCampaign(), useDocument(), useFiles()]
  const [notices, play, view] = [useNotices(), usePlay(), useWindow()]
  const stored = useLocalStorage<Record<string, unknown>>('campaign-progress', {})
  /** By campaign, and then by level: what its last win hands on to the next. */
  const handedOn = useLocalStorage<Record<string, Record<string, unknown> | undefined>>(
    'campaign-carried',
    {},
  )
  /** The level last opened from the campaign, as it was then. */
  const visit = shallowRef<{ index: number; opened: number; level: AnyLevel }>()

  const wins = computed((): string[] => {
    const list = stored.value?.[campaign.origin.key ?? '']
    return Array.isArray(list) ? list : []
  })
  const standings = computed(() => standingsOf(campaign.content.levels, wins.value))

  /** The open level's place in the campaign. One saved under another name has left it. */
  const current = computed(() => {
    if (!campaign.isOpen || view.mode === 'start') return undefined
    const visited = visit.value?.opened === doc.opened ? visit.value.index : undefined
    if (campaign.origin.bundled) return visited
    const places = campaign.entries.flatMap(({ file }, index) =>
      file && file.handle === files.file?.handle ? index : [],
    )
    return places.find((index) => index === visited) ?? places.at(0)
  })

  const isArranged = computed(
    () => !!play.timeline?.actions.some((it) => playRulesOf(doc.level).isArranged?.(it)),
  )

  function remember(keys: string[], key = campaign.origin.key): void {
    if (key !== undefined) stored.value = { ...stored.value, [key]: unique(keys) }
  }

  const recordWin = (index: number) =>
    remember([...wins.value, winKeys(campaign.content.levels)[index]])

  function handOn(index: number, parcel: unknown): void {
    const [{ key }, level] = [campaign.origin, winKeys(campaign.content.levels)[index]]
    if (key === undefined || !parcel) return
    handedOn.value = { ...handedOn.value, [key]: { ...handedOn.value?.[key], [level]: parcel } }
  }

  function carriedInto(index: number, level: AnyLevel): unknown {
    if (standings.value[index - 1] !== 'won') return undefined
    const last = winKeys(campaign.content.levels)[index - 1]
    return unpacked(
      level.ruleset,
      playRulesOf(level),
      handedOn.value?.[campaign.origin.key ?? '']?.[last],
    )
  }

  function reset(): void {
    const [before, { key }] = [wins.value, campaign.origin]
    remember([])
    notices.tell(`The campaign starts again from its first ${campaign.levelWord}.`, {
      label: 'Undo',
      accept: () => remember(before, key),
    })
  }

  /** Keeps a campaign's wins when its file is renamed. */
  function followCampaign(from: string, to: string): void {
    if (from === to) return
    const { [from]: moved, ...others } = stored.value ?? {}
    stored.value = { ...others, [to]: moved ?? [] }
    handedOn.value = { ...handedOn.value, [from]: undefined, [to]: handedOn.value?.[from] }
  }

  /** Keeps them when its levels' files are renamed. */
  function followLevels(key: string, before: string[], after: string[]): void {
    const [won, old] = [stored.value?.[key], winKeys(before)]
    if (!Array.isArray(won)) return
    const kept = winKeys(after).filter((_, index) => won.includes(old[index]))
    remember(kept, key)
    const parcels = winKeys(after).map((level, index) => [
      level,
      handedOn.value?.[key]?.[old[index]],
    ])
    handedOn.value = { ...handedOn.value, [key]: Object.fromEntries(parcels) }
  }

  async function openLevel(index: number, mode: Mode): Promise<void> {
    const { level, file, hasComments } = await campaign.read(campaign.content.levels[index])
    if (!(await files.start(level, file && { ...file, hasComments }))) return
    visit.value = { index, opened: doc.opened, level }
    play.carried = carriedInto(index, level)
    view.mode = mode
  }

  watch(
    () => play.game,
    (game) => {
      const index = current.value
      if (game?.outcome !== 'won' || isArranged.value || index === undefined) return
      if (standings.value[index] === 'locked') return
      recordWin(index)
      handOn(index, packed(doc.ruleset.id, playRulesOf(doc.level), game))
    },
  )

  return {
    visit,
    standings,
    current,
    isArranged,
    recordWin,
    reset,
    followCampaign,
    followLevels,
    openLevel,
  }
})
