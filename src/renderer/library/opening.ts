import type { ChosenFile, OpenedFile } from '@shared/host'
import { kindOf } from '@shared/level/file-kind'
import { readJson } from '@shared/level/json'
import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { useCampaignFiles } from '../campaign/campaign-files'
import { host, type Arrival } from '../host/host'
import { useGameFiles } from '../play/game-files'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'
import { settle } from '../shell/unfinished'
import { useWindow } from '../shell/window'

/** Opens a level, a campaign or a saved game, however it reached the window. */
export const useOpening = defineStore('opening', () => {
  const [campaignFiles, files, gameFiles] = [useCampaignFiles(), useFiles(), useGameFiles()]
  const [notices, view] = [useNotices(), useWindow()]

  async function adopt(file: OpenedFile): Promise<void> {
    const isGame = kindOf(readJson(file.bytes, file.name)) === 'saved game'
    await (isGame ? gameFiles : campaignFiles).adopt(file)
  }

  async function open(): Promise<void> {
    const file = await host.open('levelOrCampaign')
    if (file) await adopt(file)
  }

  const reopen = async ({ handle }: ChosenFile) => adopt(await host.read(handle))

  async function receive(arrivals: Arrival[]): Promise<void> {
    const first = arrivals.find(({ name }) => /\.json$/i.test(name)) ?? arrivals.at(0)
    if (!first) return
    if (/\.(png|jpe?g|pdf|svg|html?)$/i.test(first.name)) {
      const text = `${first.name} is not a level, a campaign or a saved game.`
      return notices.show({ tone: 'refusal', text })
    }
    if (view.dialog) notices.tell(`${first.name} will open when you close this box.`)
    await until(() => !view.dialog && !files.isAsking).toBe(true)
    settle()
    await adopt(await first.read())
    if (arrivals.length > 1) {
      notices.tell(`The editor opens one file at a time, so it took only ${first.name}.`)
    }
  }

  return { open, reopen, receive: (arrivals: Arrival[]) => receive(arrivals).catch(notices.report) }
})
