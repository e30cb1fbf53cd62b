import type { ChosenFile, OpenedFile } from '@shared/host'
import { nameInPath, readLevelOrCampaign, writeCampaign } from '@shared/level/campaign-file'
import type { Campaign } from '@shared/level/campaign-file'
import { FileError } from '@shared/level/file-error'
import { writeLevel } from '@shared/level/level-file'
import { counted, quoted } from '@shared/text'
import { defineStore } from 'pinia'
import { host } from '../host/host'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'
import { settle } from '../shell/unfinished'
import { useWindow } from '../shell/window'
import { useCampaign, type Entry, type Origin } from './campaign'

const encoded = (text: string) => new TextEncoder().encode(text)

/** Opening, saving and closing the campaign. */
export const useCampaignFiles = defineStore('campaign-files', () => {
  const [campaign, files, notices, view] = [useCampaign(), useFiles(), useNotices(), useWindow()]
  let isAsking = false

  /** Offers to save the open level and then the campaign. False if the designer would rather stay. */
  async function mayDrop(): Promise<boolean> {
    if (isAsking || !(await files.mayDrop())) return false
    if (!campaign.isUnsaved) return true
    isAsking = true
    try {
      const answer = await host.ask({
        message: `Save the changes to the campaign ${quoted(campaign.title)}?`,
        detail: 'If you do not, they will be lost.',
        buttons: ['Save', 'Don’t Save', 'Cancel'],
      })
      return answer === 1 || (answer === 0 && (await save()) && !campaign.isUnsaved)
    } finally {
      isAsking = false
    }
  }

  function show(content: Campaign, origin: Origin): void {
    campaign.load(content, origin)
    view.mode = 'start'
    notices.dismiss(notices.failure)
  }

  async function start(content: Campaign, origin: Origin = {}): Promise<void> {
    if (await mayDrop()) show(content, origin)
  }

  /** Opens a level or a campaign, by what the file holds. */
  async function adopt(opened: OpenedFile): Promise<void> {
    const { bytes, handle, name } = opened
    const read = readLevelOrCampaign(bytes, name)
    if ('level' in read) return files.adopt(opened, read)
    const [key, before] = [await host.lastingKey(handle), campaign.saved]
    if (!(await mayDrop())) return
    // If it has just been saved over the very file that was read, the one in hand is the newer.
    const isStale = campaign.saved !== before && campaign.origin.file?.handle === handle
    const file = { handle, name, hasComments: read.hasComments && !isStale }
    host.forgetLevels()
    show(isStale ? campaign.saved : read.campaign, { file, key })
    await host.addRecent(handle)
  }

  async function open(): Promise<void> {
    const opened = await host.open('levelOrCampaign')
    if (opened) await adopt(opened)
  }

  async function close(): Promise<void> {
    if (!(await mayDrop())) return
    campaign.isOpen = false
    view.mode = 'start'
  }

  async function write(put: (bytes: Uint8Array) => Promise<ChosenFile | undefined>) {
    settle()
    const { content } = campaign
    try {
      const file = await put(encoded(writeCampaign(content)))
      if (!file) return false
      campaign.origin = { file, key: await host.lastingKey(file.handle) }
      campaign.saved = content
      notices.dismiss(notices.failure)
      await host.addRecent(file.handle)
      return true
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      const offer = { label: 'Save As…', accept: saveAs }
      notices.show({ tone: 'failure', text: `Not saved. ${error.message}`, offer })
      return false
    }
  }

  async function save(): Promise<boolean> {
    if (!campaign.origin.file) return saveAs()
    const { handle, name, hasComments } = campaign.origin.file
    if (hasComments) {
      const answer = await host.ask({
        message: `${name} has comments, and saving removes them.`,
        detail: 'To keep them, save the campaign under another name.',
        buttons: ['Save As…', 'Remove Comments', 'Cancel'],
      })
      if (answer !== 1) return answer === 0 && saveAs()
    }
    return write((bytes) => host.save(handle, bytes).then(() => ({ handle, name })))
  }

  async function saveAs(): Promise<boolean> {
    settle()
    await campaign.refresh()
    const { entries } = campaign
    if (!(await write((bytes) => host.saveAs('campaign', campaign.title, bytes)))) return false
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
        paths.set(path, await host.copyInto(home, nameInPath(path), encoded(writeLevel(level!))))
      }
    }
    await campaign.refresh([...paths.values()])
    return entries.map(({ path }) => paths.get(path) ?? path)
  }

  return { mayDrop, start, adopt, open, close, save, saveAs }
})
