import { resolve } from 'node:path'
import { _electron } from 'playwright-core'
import { rootFlags } from '../../../src/cli/find-electron'
import { CHROMIUM_FLAGS, nativeDialogs, until, type Shell } from './shell'

/** These keep the app's profile and its Documents within the test's folder. */
export const flagsFor = (folder: string) => [
  `--user-data-dir=${folder}/profile`,
  `--documents-dir=${folder}/profile/documents`,
  ...rootFlags(),
  ...CHROMIUM_FLAGS,
]

/** Test keys cannot reach native menus or dialogs, so those are worked from the main process. */
export async function openInElectron(
  { electron, display },
  folder: string,
  words: string[] = [],
): Promise<Shell> {
  const { ELECTRON_RUN_AS_NODE, NODE_OPTIONS, WAYLAND_DISPLAY, ...env } = process.env
  const app = await _electron.launch({
    executablePath: electron,
    args: [resolve('.'), ...flagsFor(folder), ...words],
    env: { ...(display ? { ...env, DISPLAY: display } : { ...env, WAYLAND_DISPLAY }) },
  })
  const page = await app.firstWindow()
  let isClosed = false
  app.on('close', () => (isClosed = true))

  await app.evaluate(({ dialog }) => {
    const waiting = (globalThis.dialogs = [])
    const hold = (kind) => (_window, options) =>
      new Promise((reply) => waiting.push({ kind, options, reply }))
    Object.assign(dialog, {
      showOpenDialog: hold('open'),
      showSaveDialog: hold('save'),
      showMessageBox: hold('question'),
    })
  })

  // The real trash, file manager and list of recent files are left alone.
  await app.evaluate(({ app, shell }, trash) => {
    const require = process.mainModule?.require ?? process.getBuiltinModule
    const [fs, { basename, join }] = ['fs', 'path'].map((name) =>
      require.call(process.mainModule, name),
    )
    const noted = (globalThis.noted = { shown: [], recent: [] })
    Object.assign(shell, {
      async trashItem(path) {
        fs.mkdirSync(trash, { recursive: true })
        fs.renameSync(path, join(trash, basename(path)))
      },
      openPath: async (path) => void noted.shown.push(path),
      showItemInFolder: (path) => noted.shown.push(path),
    })
    Object.assign(app, {
      addRecentDocument: (path) => noted.recent.push(path),
      clearRecentDocuments: () => (noted.recent = []),
    })
  }, `${folder}/profile/trash`)

  async function reply(kind: string, result: (options) => unknown) {
    const options = await until(`a dialog to ${kind}`, () =>
      app.evaluate(
        (_, kind) => globalThis.dialogs[0]?.kind === kind && globalThis.dialogs[0].options,
        kind,
      ),
    )
    // The reply may close the app, which must not happen within the call.
    await app.evaluate((_, value) => {
      const { reply } = globalThis.dialogs.shift()
      setTimeout(() => reply(value))
    }, result(options))
    return options
  }

  const click = (id: string) =>
    until(`the menu item ${id}`, () =>
      app.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id)
        if (item?.enabled) item.click()
        return item?.enabled
      }, id),
    )

  return {
    page,
    electron: app,
    menu: click,
    ...nativeDialogs(reply),
    resize: (width, height) =>
      app.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height],
      ),
    quit: () => app.evaluate(({ app }) => void setTimeout(() => app.quit())),
    isClosed: () => isClosed,
    async destroy() {
      if (isClosed) return
      const closed = app.waitForEvent('close')
      await app.evaluate(({ app }) => void setTimeout(() => app.exit()))
      await closed
    },
  }
}
