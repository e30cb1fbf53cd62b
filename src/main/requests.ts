import { FileError } from '@shared/format/file-error'
import { CHANNELS, type Reply } from '@shared/host/bridge'
import { REQUEST_SHAPES, type Requests } from '@shared/host/host'
import { app, clipboard, ipcMain, type BrowserWindow } from 'electron'
import { basename, join } from 'node:path'
import type { Arrivals } from './arrivals'
import { CloseGuard } from './close-guard'
import { desktopRequests } from './desktop-requests'
import { Dialogs } from './dialogs'
import { campaignRequests } from './files/campaign-requests'
import { ChosenFiles } from './files/chosen-files'
import { writeAtomically } from './files/disk'
import { EarlierVersions } from './files/earlier-versions'
import { writeNumbered } from './files/numbered'
import { persistenceRequests } from './files/persistence-requests'
import { writeTabletop } from './files/tabletop'
import { HOME } from './pages'

function requestsFor(window: BrowserWindow, arrivals: Arrivals): Requests {
  const files = new ChosenFiles()
  const dialogs = new Dialogs(window)
  const closing = new CloseGuard(window, dialogs)
  const versions = new EarlierVersions(join(app.getPath('userData'), 'versions'))
  return {
    ...desktopRequests(window, files, dialogs, arrivals, versions),
    ...persistenceRequests(files, versions, join(app.getPath('userData'), 'unsaved')),
    ...campaignRequests(files),
    async open(kind) {
      const [path] = await dialogs.pickToOpen(kind)
      return path === undefined ? undefined : files.read(files.grant(path).handle)
    },
    async openLevels() {
      const paths = await dialogs.pickToOpen('level', { several: true })
      return Promise.all(paths.map((path) => files.read(files.grant(path).handle)))
    },
    async chooseFiles(kind) {
      const paths = await dialogs.pickToOpen(kind, { several: true })
      return paths.map((path) => files.grant(path))
    },
    read: (handle) => files.read(handle),
    async saveAs(kind, title, bytes) {
      const path = await dialogs.pickToSave(kind, title)
      if (path === undefined) return undefined
      const write = () => writeAtomically(path, bytes)
      await (kind === 'level' ? versions.around(path, write) : write())
      return files.grant(path)
    },
    async saveNumbered(kind, title, contents) {
      const path = await dialogs.pickToSave(kind, title, contents.length)
      if (path === undefined) return undefined
      return (await writeNumbered(path, contents)).map((each) => basename(each))
    },
    async saveTabletop(title, tabletop, address) {
      const path = await dialogs.pickToSave('tabletop', title)
      if (path === undefined) return undefined
      return [path, await writeTabletop(path, tabletop, address)].map((each) => basename(each))
    },
    ask: (question) => dialogs.ask(question),
    editText: async (edit) => window.webContents[edit](),
    copyText: async (text) => clipboard.writeText(text),
    guardClose: async () => closing.guard(),
    close: async () => closing.close(),
  }
}

const isRequest = (name: unknown): name is keyof Requests =>
  typeof name === 'string' && Object.hasOwn(REQUEST_SHAPES, name)

/** Answers the window's requests, and no one else's. */
export function answerRequests(window: BrowserWindow, arrivals: Arrivals): void {
  const requests = requestsFor(window, arrivals)
  ipcMain.handle(
    CHANNELS.request,
    async ({ senderFrame }, name: unknown, values): Promise<Reply> => {
      if (senderFrame !== window.webContents.mainFrame || !senderFrame.url.startsWith(HOME)) {
        throw new Error('Only the editor may make requests.')
      }
      if (!isRequest(name)) throw new Error('There is no such request.')
      const checked = REQUEST_SHAPES[name].safeParse(values)
      if (!checked.success) throw new Error(`The request to ${name} is malformed.`)
      try {
        return { value: await Reflect.apply(requests[name], requests, checked.data) }
      } catch (error) {
        if (!(error instanceof FileError)) throw error
        return { failure: { file: basename(error.file), reason: error.reason, line: error.line } }
      }
    },
  )
}
