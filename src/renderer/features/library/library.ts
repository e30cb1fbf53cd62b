import { useProgress } from '@renderer/features/campaign/progress'
import { useNotices } from '@renderer/state/notices'
import { useHost } from '@renderer/state/provided'
import type { ChosenFile } from '@shared/host/files'
import type { LibraryFile, LibraryListing } from '@shared/host/library'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

/** The designer's own levels folder, as it was last seen. Only for a host that has one. */
export const useLibrary = defineStore('library', () => {
  const host = useHost()
  const requests = host.library!
  const [notices, progress] = [useNotices(), useProgress()]
  const listing = shallowRef<LibraryListing>()

  const outline = ({ files, ...rest }: LibraryListing) =>
    JSON.stringify([rest, files.map(({ handle, stamp, failure }) => [handle, stamp, failure])])

  async function refresh(): Promise<void> {
    const next = await requests.listLibrary()
    if (!listing.value || outline(next) !== outline(listing.value)) listing.value = next
    if (next.hasMore) await refresh()
  }

  async function choose(): Promise<void> {
    await requests.chooseLibrary()
    await refresh()
  }

  async function duplicate({ handle }: ChosenFile): Promise<void> {
    const { name } = await requests.duplicateFile(handle)
    await refresh()
    notices.tell(`The copy is ${name}.`)
  }

  async function rename({ handle, kind }: LibraryFile, stem: string, title?: string) {
    const key = await host.lastingKey(handle)
    const { file, campaigns } = await requests.renameFile(handle, stem, title)
    if (kind === 'campaign') progress.followCampaign(key, await host.lastingKey(file.handle))
    for (const { handle, before, after } of campaigns) {
      progress.followLevels(await host.lastingKey(handle), before, after)
    }
    await refresh()
  }

  async function trash({ handle, name }: ChosenFile): Promise<void> {
    if (!(await requests.trashFile(handle))) return
    await refresh()
    notices.tell(`${name} is in the trash.`)
  }

  const show = (file?: ChosenFile) => requests.showInFolder(file?.handle)

  return { listing, refresh, choose, duplicate, rename, trash, show }
})
