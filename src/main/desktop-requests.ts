import type { Size } from '@shared/base/geometry'
import { FileError } from '@shared/format/file-error'
import { CHANNELS } from '@shared/host/bridge'
import type { DesktopRequests, Menu as MenuModel } from '@shared/host/host'
import type { LibraryRequests } from '@shared/host/library'
import { PAPERS } from '@shared/print/paper'
import { app, Menu, shell, type BrowserWindow, type WebContents } from 'electron'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Arrivals } from './arrivals'
import type { Dialogs } from './dialogs'
import type { ChosenFiles } from './files/chosen-files'
import type { EarlierVersions } from './files/earlier-versions'
import { libraryRequests } from './files/library-requests'
import { RecentFiles } from './files/remembered'
import { menuTemplate, type MenuActions } from './menu-template'

/** The app's place on the desktop: menus, recent files, arriving files and the levels folder. */
export function desktopRequests(
  window: BrowserWindow,
  files: ChosenFiles,
  dialogs: Dialogs,
  arrivals: Arrivals,
  versions: EarlierVersions,
): DesktopRequests & LibraryRequests {
  const recent = new RecentFiles(join(app.getPath('userData'), 'recent.json'), showMenus)
  let menus: MenuModel[] = []

  function showMenus(): void {
    const actions: MenuActions = {
      run: (id) => window.webContents.send(CHANNELS.command, id),
      openRecent: (path) => arrivals.add([path]),
      clearRecent() {
        recent.clear()
        app.clearRecentDocuments()
      },
    }
    const template = menuTemplate(process.platform, menus, recent.list(), actions, dialogs.isOpen)
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  }
  if (process.platform === 'darwin') dialogs.onChange = showMenus

  return {
    ...libraryRequests(dialogs.library, files, {
      ask: (question) => dialogs.ask(question),
      pickFolder: (current) => dialogs.pickFolder(current),
      async openFolder(path) {
        if (!existsSync(path)) throw new FileError(path, 'The folder is not there any more.')
        // On Linux this may not settle until the file manager is closed.
        void shell.openPath(path)
      },
      showFile: (path) => shell.showItemInFolder(path),
      trash: (path) => shell.trashItem(path),
      moved(from, to) {
        recent.move(from, to)
        if (to) void versions.move(from, to)
        // The system's list can only be emptied and added to.
        app.clearRecentDocuments()
        for (const path of recent.list().reverse()) app.addRecentDocument(path)
      },
    }),
    recent: async () => recent.list().map((path) => files.grant(path)),
    async addRecent(handle) {
      const path = dialogs.use(files.pathOf(handle))
      recent.add(path)
      app.addRecentDocument(path)
    },
    async setMenus(next) {
      menus = next
      showMenus()
    },
    takeArrivals: async () => arrivals.take().map((path) => files.grant(path)),
    print: (paper) => dialogs.showing(() => printAtTrueSize(window.webContents, paper)),
    showEdited: async (isEdited) => window.setDocumentEdited(isEdited),
  }
}

/**
 * Left to itself, Chromium takes the printer's usual paper and margins, and shrinks the page to fit.
 * @throws FileError, unless the job was sent or cancelled.
 */
async function printAtTrueSize(contents: WebContents, { width, height }: Size): Promise<void> {
  // A printer knows its papers by name. Any other size is given in microns.
  const paper = Object.values(PAPERS).find((it) => it.width === width && it.height === height)
  const pageSize = paper?.name ?? { width: width * 1000, height: height * 1000 }
  const options = { pageSize, margins: { marginType: 'none' }, scaleFactor: 100 } as const
  const [isSent, why] = await new Promise<[boolean, string]>((resolve) =>
    contents.print(options, (...outcome) => resolve(outcome)),
  )
  if (isSent || /cancel/i.test(why)) return
  const advice = 'Choose the paper yourself, or export a PDF and print that.'
  throw new FileError('The printer was not told the paper', `${why}. ${advice}`)
}
