import { packed, unpacked } from '@shared/campaign/carry'
import { standings as standingsOf, winKeys } from '@shared/campaign/progress'
import { playRulesOf } from '@shared/rulesets/play-rules'
import type { AnyLevel, AnySavedGame } from '@shared/rulesets/ruleset'
import { unique } from '@shared/text'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watchSyncEffect } from 'vue'
import { usePlay } from '../play/play'
import { useSetUp } from '../play/set-up'
import { useDocument } from '../shell/document'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'
import { useWindow, type Mode } from '../shell/window'
import { useCampaign } from './campaign'

type ByCampaign<Value> = Record<string, Value | undefined>

/** Which of the campaign's levels is open, and which have been won on this computer. */
export const useProgress = defineStore('campaign-progress', () => {
  const [campaign, doc, files] = [useCampaign(), useDocument(), useFiles()]
  const [notices, play, setUp, view] = [useNotices(), usePlay(), useSetUp(), useWindow()]
  const stored = useLocalStorage<ByCampaign<unknown>>('campaign-progress', {})
  /** By level: what its last win hands on to the next. */
  const handedOn = useLocalStorage<ByCampaign<Record<string, unknown>>>('campaign-carried', {})
  /** A random name for this player's present way through it. Only games that bear it count. */
  const runs = useLocalStorage<ByCampaign<string>>('campaign-runs', {})
  /** The level last opened from the campaign, as it was then. */
  const visit = shallowRef<{ index: number; opened: number; level: AnyLevel }>()

  function winsIn(key = ''): string[] {
    const list = stored.value?.[key]
    return Array.isArray(list) ? list : []
  }
  const levelKeys = computed(() => winKeys(campaign.content.levels))
  const standings = computed(() =>
    standingsOf(campaign.content.levels, winsIn(campaign.origin.key)),
  )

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

  /** The campaign of which this is the player's own game. It need not be open. */
  const campaignOf = ({ campaign }: AnySavedGame) =>
    campaign && Object.keys(runs.value ?? {}).find((key) => runs.value[key] === campaign.run)

  /** Its level's place, if it is the player's own game of the open campaign. */
  function placeOf(game: AnySavedGame): number | undefined {
    if (!game.campaign || !campaign.isOpen || campaignOf(game) !== campaign.origin.key) return
    const index = levelKeys.value.indexOf(game.campaign.level)
    return index < 0 ? undefined : index
  }

  /** Why a win would not count, if it would not. */
  const objection = computed(() => {
    const { saved, timeline } = play
    const place = saved ? (placeOf(saved) ?? current.value) : current.value
    if (standings.value[place ?? -1] === 'locked') return 'Still locked'
    if (!saved) return undefined
    if (saved.watched) return 'One of the bots’ games'
    const { isArranged } = playRulesOf(saved)
    if (isArranged && timeline?.actions.some(isArranged)) return 'Set up by hand'
    return campaignOf(saved) ? undefined : 'Not your own game of this campaign'
  })

  function remember(keys: string[], key = campaign.origin.key): void {
    if (key !== undefined) stored.value = { ...stored.value, [key]: unique(keys) }
  }

  const setRun = (key: string, run?: string) => (runs.value = { ...runs.value, [key]: run })

  const recordWin = (index: number) =>
    remember([...winsIn(campaign.origin.key), levelKeys.value[index]])

  function reset(): void {
    const { key = '' } = campaign.origin
    const [wins, run] = [winsIn(key), runs.value?.[key]]
    remember([])
    setRun(key)
    notices.tell(`The campaign starts again from its first ${campaign.levelWord}.`, {
      label: 'Undo',
      accept() {
        remember(wins, key)
        setRun(key, run)
      },
    })
  }

  /** Keeps a campaign's wins when its file is renamed. */
  function followCampaign(from: string, to: string): void {
    if (from === to) return
    for (const record of [stored, handedOn, runs]) {
      const { [from]: moved, ...others } = record.value ?? {}
      record.value = { ...others, [to]: moved }
    }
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

  async function openLevel(index: number, mode: Mode): Promise<boolean> {
    const { level, file, hasComments } = await campaign.read(campaign.content.levels[index])
    if (!(await files.start(level, file && { ...file, hasComments }))) return false
    visit.value = { index, opened: doc.opened, level }
    view.mode = mode
    return true
  }

  // A new game takes its place in the campaign, and its captain, from here alone.
  watchSyncEffect(() => {
    const [index, { key }] = [current.value, campaign.origin]
    setUp.campaign = setUp.handedOn = undefined
    if (index === undefined || key === undefined || standings.value[index] === 'locked') return
    if (!runs.value?.[key]) setRun(key, crypto.randomUUID())
    const [last, level] = [levelKeys.value[index - 1], levelKeys.value[index]]
    setUp.campaign = { title: campaign.title, run: runs.value[key]!, level }
    setUp.handedOn = unpacked(doc.ruleset.id, playRulesOf(doc.level), handedOn.value?.[key]?.[last])
  })

  play.onWin(({ game, isNew }) => {
    const saved = play.saved!
    if (objection.value) return
    const [key, { level }] = [campaignOf(saved)!, saved.campaign!]
    // Looking at an old win again does not bring back its captain.
    if (!isNew && winsIn(key).includes(level)) return
    const parcel = packed(saved.ruleset, playRulesOf(saved), game)
    if (parcel)
      handedOn.value = { ...handedOn.value, [key]: { ...handedOn.value?.[key], [level]: parcel } }
    remember([...winsIn(key), level], key)
  })

  return {
    visit,
    standings,
    current,
    objection,
    placeOf,
    canOpen: (index: number) => !!campaign.entries[index].level,
    recordWin,
    reset,
    followCampaign,
    followLevels,
    openLevel,
  }
})
