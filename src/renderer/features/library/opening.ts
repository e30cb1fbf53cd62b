import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import type { Arrival } from '@renderer/host/host'
import { useFiles } from '@renderer/persistence/files'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { FileError, unlessFileError } from '@shared/format/file-error'
import { isMapName, kindToOpen, type ChosenFile, type OpenedFile } from '@shared/host/files'
import { readGames } from '@shared/playtests/played-game'
import { until, useEventListener, useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { useGameFiles } from './game-files'
import { importMap } from './map-import'
import { usePlaytestImport } from './playtest-import'

/** Opens a level, a campaign, saved games or a map to import, however they reached the window. */
export const useOpening = defineStore('opening', () => {
  const [campaignFiles, files, gameFiles] = [useCampaignFiles(), useFiles(), useGameFiles()]
  const [host, notices, view] = [useHost(), useNotices(), useWindow()]
  const [playtests, rulesets] = [usePlaytestImport(), useRulesets()]

  async function adopt(file: OpenedFile): Promise<void> {
    const kind = kindToOpen(file.bytes, file.name)
    if (kind === 'Universal VTT map') await importMap(file)
    else await (kind === 'saved game' ? gameFiles : campaignFiles).adopt(file)
  }

  async function open(): Promise<void> {
    const chosen = await host.chooseFiles('levelOrCampaign')
    await (chosen.length === 1 ? adopt(await chosen[0].read()) : receive(chosen))
  }

  const reopen = async ({ handle }: ChosenFile) => adopt(await host.read(handle))

  const importGames = async () =>
    playtests.adopt(await readGames(rulesets, await host.chooseFiles('game')))

  /** False if none of them is a saved game. A level that comes with the games is opened first. */
  async function adoptTogether(arrivals: Arrival[]): Promise<boolean> {
    const read = await readGames(rulesets, arrivals)
    if (read.every((it) => it instanceof FileError)) return false
    for (const [at, arrival] of arrivals.entries()) {
      const level = read[at] instanceof FileError && (await ifLevel(arrival))
      if (!level) continue
      await adopt(level)
      read.splice(at, 1)
      break
    }
    await playtests.adopt(read)
    return true
  }

  async function receive(arrivals: Arrival[]): Promise<void> {
    const first =
      arrivals.find(({ name }) => /\.json$/i.test(name) || isMapName(name)) ?? arrivals.at(0)
    if (!first) return
    if (/\.(png|jpe?g|webp|pdf|svg|html?)$/i.test(first.name)) {
      const text = `${first.name} is not a level, a campaign, a saved game or a Universal VTT map.`
      return notices.show({ tone: 'refusal', text })
    }
    if (view.dialog) notices.tell(`${first.name} will open when you close this box.`)
    await until(() => !view.dialog && !files.isAsking).toBe(true)
    usePending().settle()
    if (arrivals.length > 1 && (await adoptTogether(arrivals))) return
    await adopt(await first.read())
    if (arrivals.length > 1) {
      notices.tell(
        `Only saved games can be opened together, so the editor took only ${first.name}.`,
      )
    }
  }

  return {
    open,
    reopen,
    importGames,
    receive: (arrivals: Arrival[]) => receive(arrivals).catch(notices.report),
  }
})

async function ifLevel(arrival: Arrival): Promise<OpenedFile | undefined> {
  try {
    const file = await arrival.read()
    return kindToOpen(file.bytes, file.name) === 'level' ? file : undefined
  } catch (error) {
    return void unlessFileError(error)
  }
}

const MILLISECONDS_BETWEEN = 1000

/** Looks at the open files now and then. Unlike a watcher, that works on network drives too. */
export function watchFiles(): void {
  if (!useHost().hasFolders) return
  const [files, campaignFiles, view] = [useFiles(), useCampaignFiles(), useWindow()]
  let isLooking = false

  async function look(): Promise<void> {
    if (isLooking || view.dialog || files.isAsking || campaignFiles.isAsking) return
    isLooking = true
    try {
      await (view.mode === 'start' ? campaignFiles : files).saver.lookForChanges()
    } finally {
      isLooking = false
    }
  }

  useIntervalFn(look, MILLISECONDS_BETWEEN)
  useEventListener('focus', look)
}
