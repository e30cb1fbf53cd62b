import { usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useRulesets } from '@renderer/state/provided'
import { useWindow, type Mode } from '@renderer/state/window'
import { unique } from '@shared/base/lists'
import { packed, standings as standingsOf, unpacked, winKeys } from '@shared/campaign/progress'
import type { AnyLevel, AnySavedGame } from '@shared/level/ruleset'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watchEffect, watchSyncEffect } from 'vue'

type ByCampaign<Value> = Record<string, Value | undefined>

/** Earlier versions kept no list of unlocked levels, so theirs is worked out without these. */
const ADDED_SINCE_RELEASE: ByCampaign<string[]> = {
  'bundled/long-patience.campaign.json': ['hydroponics.s47.json', 'armoury.s47.json'],
}

/** Which of the campaign's levels is open, and which have been won on this computer. */
export const useProgress = defineStore('campaign-progress', () => {
  const [campaign, doc, files, rulesets] = [useCampaign(), useDocument(), useFiles(), useRulesets()]
  const [notices, play, setUp, view] = [useNotices(), usePlay(), useSetUp(), useWindow()]
  const stored = useLocalStorage<ByCampaign<unknown>>('campaign-progress', {})
  /** By level: what its last win hands on to the next. */
  const handedOn = useLocalStorage<ByCampaign<Record<string, unknown>>>('campaign-carried', {})
  /** By level: a random name, new after each reset. Only games that bear it count. */
  const runs = useLocalStorage<ByCampaign<Record<string, string>>>('campaign-runs', {})
  /** The levels that a win has opened. They stay open, whatever is later put before them. */
  const keptOpen = useLocalStorage<ByCampaign<Record<string, true>>>('campaign-unlocked', {})
  /** The level last opened from the campaign, as it was then. */
  const visit = shallowRef<{ index: number; opened: number; level: AnyLevel }>()

  function winsIn(key = ''): string[] {
    const list = stored.value?.[key]
    return Array.isArray(list) ? list : []
  }
  const levelKeys = computed(() => winKeys(campaign.content.levels))
  const unlocked = computed(() => {
    const { key = '' } = campaign.origin
    if (keptOpen.value?.[key]) return Object.keys(keptOpen.value[key])
    const listed = levelKeys.value.filter((it) => !ADDED_SINCE_RELEASE[key]?.includes(it))
    return listed.filter((_, at) => winsIn(key).includes(listed[at - 1]))
  })
  const standings = computed(() =>
    standingsOf(campaign.content.levels, winsIn(campaign.origin.key), unlocked.value),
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

  /** The campaign and level of which this is the player's own game. They need not be open. */
  function originOf({ campaign }: AnySavedGame) {
    for (const [key, levels = {}] of Object.entries(runs.value ?? {})) {
      const level = Object.keys(levels).find((it) => levels[it] === campaign?.run)
      if (level !== undefined) return { key, level }
    }
    return undefined
  }

  /** Its level's place, if it is the player's own game of the open campaign. */
  function placeOf(game: AnySavedGame): number | undefined {
    const origin = originOf(game)
    if (!origin || !campaign.isOpen || origin.key !== campaign.origin.key) return undefined
    const index = levelKeys.value.indexOf(origin.level)
    return index < 0 ? undefined : index
  }

  /** Why a win would not count, if it would not. */
  const objection = computed(() => {
    const { saved, timeline } = play
    const place = saved ? (placeOf(saved) ?? current.value) : current.value
    if (standings.value[place ?? -1] === 'locked') return 'Still locked'
    if (!saved) return undefined
    if (saved.watched) return 'One of the bots’ games'
    const { isArranged } = rulesets[saved.ruleset].play
    if (isArranged && timeline?.actions.some(isArranged)) return 'Set up by hand'
    return originOf(saved) ? undefined : 'Not your own game of this campaign'
  })

  function remember(keys: string[], key = campaign.origin.key): void {
    if (key !== undefined) stored.value = { ...stored.value, [key]: unique(keys) }
  }

  const setRun = (key: string, run?: Record<string, string>) =>
    (runs.value = { ...runs.value, [key]: run })

  function setUnlocked(key: string, levels: string[]): void {
    const entries = levels.map((level) => [level, true] as const)
    keptOpen.value = { ...keptOpen.value, [key]: Object.fromEntries(entries) }
  }

  watchEffect(() => {
    const { key } = campaign.origin
    if (key === undefined) return
    const fresh = levelKeys.value.filter(
      (level, at) => at > 0 && standings.value[at] === 'open' && !unlocked.value.includes(level),
    )
    if (fresh.length > 0 || !keptOpen.value?.[key]) setUnlocked(key, [...unlocked.value, ...fresh])
  })

  const recordWin = (index: number) =>
    remember([...winsIn(campaign.origin.key), levelKeys.value[index]])

  function reset(): void {
    const { key = '' } = campaign.origin
    const [wins, run, levels] = [winsIn(key), runs.value?.[key], unlocked.value]
    remember([])
    setRun(key)
    setUnlocked(key, [])
    notices.tell(`The campaign starts again from its first ${campaign.levelWord}.`, {
      label: 'Undo',
      accept() {
        remember(wins, key)
        setRun(key, run)
        setUnlocked(key, levels)
      },
    })
  }

  /** Keeps a campaign's wins when its file is renamed. */
  function followCampaign(from: string, to: string): void {
    if (from === to) return
    for (const record of [stored, handedOn, runs, keptOpen]) {
      const { [from]: moved, ...others } = record.value ?? {}
      record.value = { ...others, [to]: moved }
    }
  }

  /** Keeps them when its levels' files are renamed. */
  function followLevels(key: string, before: string[], after: string[]): void {
    const old = winKeys(before)
    const renamed = new Map(winKeys(after).map((level, index) => [old[index], level]))
    const follow = (level: string) => renamed.get(level) ?? level
    remember(winsIn(key).map(follow), key)
    for (const record of [handedOn, runs, keptOpen]) {
      const entries = Object.entries(record.value?.[key] ?? {}).map(([level, it]) => [
        follow(level),
        it,
      ])
      record.value = { ...record.value, [key]: Object.fromEntries(entries) }
    }
  }

  /** Takes the open level for the campaign's at that place. */
  const enter = (index: number, level = campaign.entries[index].level ?? doc.level) =>
    void (visit.value = { index, opened: doc.opened, level })

  async function openLevel(index: number, mode: Mode): Promise<boolean> {
    const { level, file, hasComments } = await campaign.read(campaign.content.levels[index])
    if (!(await files.start(level, file && { ...file, hasComments }))) return false
    enter(index, level)
    view.mode = mode
    return true
  }

  // A new game takes its place in the campaign, and its captain, from here alone.
  watchSyncEffect(() => {
    const [index, { key }] = [current.value, campaign.origin]
    setUp.campaign = setUp.handedOn = undefined
    if (index === undefined || key === undefined || standings.value[index] === 'locked') return
    const [last, level] = [levelKeys.value[index - 1], levelKeys.value[index]]
    if (!runs.value?.[key]?.[level])
      setRun(key, { ...runs.value?.[key], [level]: crypto.randomUUID() })
    setUp.campaign = { title: campaign.title, run: runs.value[key]![level] }
    setUp.handedOn = unpacked(doc.ruleset.id, doc.ruleset.play, handedOn.value?.[key]?.[last])
  })

  play.onWin((game) => {
    const saved = play.saved!
    if (objection.value) return
    const { key, level } = originOf(saved)!
    const parcel = packed(saved.ruleset, rulesets[saved.ruleset].play, game)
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
    originOf,
    /** Whether the game's level has been won, by this game or another. */
    isRecorded: computed(() => {
      const origin = play.saved && originOf(play.saved)
      return !!origin && winsIn(origin.key).includes(origin.level)
    }),
    enter,
    recordWin,
    reset,
    followCampaign,
    followLevels,
    openLevel,
  }
})
