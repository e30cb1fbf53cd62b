import { queue } from '@shared/base/queue'
import { listedBriefly, quoted } from '@shared/base/text'
import { FileError, unlessFileError } from '@shared/format/file-error'
import type { Question } from '@shared/host/host'
import type { LibraryRequests } from '@shared/host/library'
import { basename, relative } from 'node:path'
import type { ChosenFiles } from './chosen-files'
import { duplicate, rename, usesOf } from './library-edits'
import { LibraryScanner, type FoundFile } from './library-scan'
import { clashOf, namesakesAmong } from './namesakes'
import type { LibraryFolder } from './remembered'

/** What the library needs from the desktop around it. */
interface Desktop {
  ask(question: Question): Promise<number>
  pickFolder(current: string): Promise<string | undefined>
  openFolder(path: string): Promise<void>
  showFile(path: string): void
  trash(path: string): Promise<void>
  /** A file has a new path, or none. */
  moved(from: string, to?: string): unknown
}

const titleOf = ({ title, path }: FoundFile) => quoted(title.trim() || basename(path))

/** The window reaches the levels and campaigns in the folder, and no other file there. */
export function libraryRequests(
  folder: LibraryFolder,
  chosen: ChosenFiles,
  desktop: Desktop,
): LibraryRequests {
  const scanner = new LibraryScanner()
  // One thing at a time, so that no list or change sees another half done.
  const inTurn = queue()

  async function find(handle: string) {
    const path = chosen.pathOf(handle)
    const { files } = await scanner.scan(folder.path)
    const file = files.find((it) => it.path === path)
    if (!file) throw new FileError(path, 'It is no longer in your levels folder.')
    return { file, files }
  }

  async function list() {
    const { path: root, isYetToBeMade } = folder
    const name = basename(root) || root
    if (isYetToBeMade) return { folder: name, files: [] }
    try {
      const { files, failure, hasMore } = await scanner.scan(root, { hurry: true })
      const shown = files.map(({ path, ...rest }) => ({
        ...rest,
        ...chosen.grant(path),
        place: relative(root, path),
      }))
      const namesakes = namesakesAmong(shown.map(({ place }) => place).sort())
      const clash = namesakes && `${clashOf(...namesakes)} Rename one of them.`
      return { folder: name, files: shown, failure: failure ?? clash, hasMore }
    } catch (error) {
      return { folder: name, files: [], failure: unlessFileError(error).reason }
    }
  }

  async function mayTrash(file: FoundFile, files: FoundFile[]): Promise<boolean> {
    const users = (await usesOf(file.path, files)).uses.map(({ campaign }) => titleOf(campaign))
    const [campaigns, use] = users.length > 1 ? ['campaigns', 'use'] : ['campaign', 'uses']
    const detail = [
      users.length > 0 &&
        `The ${campaigns} ${listedBriefly(users)} ${use} this level, and will show it as missing.`,
      file.kind === 'campaign' && 'Its levels stay where they are.',
      `You can get ${basename(file.path)} back from the trash.`,
    ]
    const answer = await desktop.ask({
      message: `Move ${titleOf(file)} to the trash?`,
      detail: detail.filter(Boolean).join(' '),
      buttons: ['Move to Trash', 'Cancel'],
    })
    return answer === 0
  }

  return {
    listLibrary: () => inTurn(list),
    async chooseLibrary() {
      const path = await desktop.pickFolder(folder.path)
      if (path !== undefined) folder.choose(path)
    },
    async showInFolder(handle) {
      if (handle) desktop.showFile(chosen.pathOf(handle))
      else await desktop.openFolder(await folder.made())
    },
    duplicateFile: (handle) =>
      inTurn(async () => chosen.grant(await duplicate((await find(handle)).file))),
    renameFile: (handle, stem, title) =>
      inTurn(async () => {
        const { file, files } = await find(handle)
        const renamed = await rename(file, files, stem, title)
        if (renamed.path !== file.path) await desktop.moved(file.path, renamed.path)
        const campaigns = renamed.campaigns.map(({ path, ...lists }) => ({
          handle: chosen.grant(path).handle,
          ...lists,
        }))
        return { file: chosen.grant(renamed.path), campaigns }
      }),
    async trashFile(handle) {
      const { file, files } = await inTurn(() => find(handle))
      if (!(await mayTrash(file, files))) return false
      await desktop.trash(file.path).catch(() => {
        const reason = 'It could not be moved to the trash, so it is still there.'
        throw new FileError(file.path, reason)
      })
      await desktop.moved(file.path)
      return true
    },
  }
}
