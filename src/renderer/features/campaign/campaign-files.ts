import type { HomeFile } from '@renderer/host/host'
import { useFiles } from '@renderer/persistence/files'
import { saverOf } from '@renderer/persistence/saver'
import { useCampaign, type Entry, type Origin } from '@renderer/state/campaign'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { counted, encoded } from '@shared/base/text'
import {
  campaignSchema,
  nameInPath,
  readCampaign,
  readLevelOrCampaign,
  writeCampaign,
  type Campaign,
} from '@shared/campaign/campaign-file'
import { unlessFileError } from '@shared/format/file-error'
import { unknownKeys } from '@shared/format/unknown-keys'
import type { OpenedFile } from '@shared/host/files'
import { writeLevel } from '@shared/level/level-file'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { bundled, bundledKey, levelsListed } from './bundled'

/** A browser sees only a file's name, which two campaigns may share. */
async function originOf(file: HomeFile, { id }: Campaign): Promise<Origin> {
  const host = useHost()
  return { file, key: (!host.hasFolders && id) || (await host.lastingKey(file.handle)) }
}

/** Opening, saving and closing the campaign. */
export const useCampaignFiles = defineStore('campaign-files', () => {
  const [campaign, files, notices] = [useCampaign(), useFiles(), useNotices()]
  const [view, rulesets, host] = [useWindow(), useRulesets(), useHost()]
  const isAsking = ref(false)
  const opened = ref(0)

  const saver = saverOf<Campaign>({
    kind: 'campaign',
    isOpen: () => campaign.isOpen,
    isShown: () => campaign.isOpen && view.mode === 'start',
    opened: () => opened.value,
    title: () => campaign.title,
    content: () => campaign.content,
    saved: () => campaign.saved,
    file: () => campaign.origin.file,
    setSaved: (content) => void (campaign.saved = content),
    setFile: async (file) => void (campaign.origin = await originOf(file, campaign.content)),
    replace: (_label, content) => campaign.edit(content),
    read(bytes, name) {
      const { campaign, hasComments } = readCampaign(bytes, name)
      return { content: campaign, hasComments }
    },
    write: writeCampaign,
    saveAs,
    async recover(content, file) {
      const origin = file ? await originOf(file, content) : {}
      if (!(await mayDrop())) return false
      host.forgetLevels()
      show(content, origin)
      return true
    },
  })
  const { save } = saver

  /** Offers to save the open level and then the campaign. False if the designer would rather stay. */
  async function mayDrop(): Promise<boolean> {
    if (isAsking.value || !(await files.mayDrop())) return false
    isAsking.value = true
    return saver.mayDrop().finally(() => (isAsking.value = false))
  }

  function show(content: Campaign, origin: Origin): void {
    campaign.load(content, origin)
    opened.value++
    view.mode = 'start'
    notices.dismiss(notices.failure)
  }

  async function start(content: Campaign, origin: Origin = {}): Promise<void> {
    if (await mayDrop())
      show(host.hasFolders ? content : { ...content, id: crypto.randomUUID() }, origin)
  }

  /** Opens a level or a campaign, by what the file holds. */
  async function adopt(chosen: OpenedFile): Promise<void> {
    const { bytes, handle, name } = chosen
    const read = readLevelOrCampaign(rulesets, bytes, name)
    if ('level' in read) return files.adopt(chosen, read)
    const origin = await originOf(
      { handle, name, bytes, hasComments: read.hasComments },
      read.campaign,
    )
    const before = campaign.saved
    if (!(await mayDrop())) return
    // If it has just been saved over the very file that was read, the one in hand is the newer.
    const isStale =
      host.hasFolders && campaign.saved !== before && campaign.origin.file?.handle === handle
    host.forgetLevels()
    if (isStale) show(campaign.saved, campaign.origin)
    else show(read.campaign, origin)
    const [unknown] = unknownKeys(campaignSchema, read.campaign)
    if (unknown) notices.tell(`${name}: ${unknown.message}`)
    await host.addRecent(handle)
  }

  /** Opens the campaign with that key, if it is bundled or recent and nothing else is open. */
  async function reopen(key: string | undefined): Promise<void> {
    if (key === undefined || campaign.isOpen || view.mode !== 'start') return
    const { campaigns, levels } = bundled()
    for (const [name, content] of campaigns)
      if (bundledKey(name) === key)
        await start(content, { bundled: levelsListed(name, content, levels), key })
    for (const { handle } of await host.recent())
      if ((await host.lastingKey(handle)) === key)
        await host.read(handle).then(adopt).catch(unlessFileError)
    if (campaign.isOpen) await campaign.refresh()
  }

  async function close(): Promise<void> {
    if (!(await mayDrop())) return
    campaign.isOpen = false
    view.mode = 'start'
  }

  async function saveAs(): Promise<boolean> {
    usePending().settle()
    // One from before campaigns had ids keeps its wins under its new name.
    if (!host.hasFolders && !campaign.content.id)
      campaign.edit({ ...campaign.content, id: campaign.origin.key })
    await campaign.refresh()
    const { entries } = campaign
    if (!(await saver.saveAs())) return false
    const levels = await bringAlong(campaign.origin.file!.handle, entries)
    if (levels.every((path, index) => path === entries[index].path)) return true
    campaign.edit({ ...campaign.content, levels })
    return save()
  }

  /** Each level's path from the campaign's new folder, once those outside it are copied in. */
  async function bringAlong(home: string, entries: Entry[]): Promise<string[]> {
    const paths = new Map<string, string>()
    const outside = new Map<string, Entry>()
    for (const entry of entries.filter(({ level }) => level)) {
      if (entry.file && !host.hasFolders) continue
      const path = entry.file && (await host.pathIn(home, entry.file.handle))
      if (path) paths.set(entry.path, path)
      else outside.set(entry.path, entry)
    }
    const question = {
      message: `Copy ${counted(outside.size, 'level')} to the campaign’s new folder?`,
      detail: 'A campaign can only use levels in its own folder. Nothing there is replaced.',
      buttons: ['Copy', 'Don’t Copy'],
    }
    if (outside.size > 0 && (await host.ask(question)) === 0) {
      for (const { path, level } of outside.values()) {
        paths.set(
          path,
          await host.copyInto(home, nameInPath(path), encoded(writeLevel(rulesets, level!))),
        )
      }
    }
    await campaign.refresh([...paths.values()])
    return entries.map(({ path }) => paths.get(path) ?? path)
  }

  return { saver, isAsking, mayDrop, start, adopt, reopen, close, save, saveAs }
})
