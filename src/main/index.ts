import { app, dialog, Menu } from 'electron'
import { join } from 'node:path'
import { name } from '../../package.json'
import { Arrivals } from './arrivals'
import { declareScheme, HOME, servePages } from './pages'
import { answerRequests } from './requests'
import { createWindow } from './window'

declareScheme()
// The window supplies the real menu. Electron's default one has Reload, which would drop unsaved work.
Menu.setApplicationMenu(null)
app.on('window-all-closed', () => app.quit())

const arrivals = new Arrivals()
if (arrivals.claim()) app.whenReady().then(start).catch(giveUp)
else app.exit()

async function start(): Promise<void> {
  // Windows keeps recent files under the id that the installer gave the shortcut.
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(`unofficial.${name}`)
  servePages(join(__dirname, '../renderer'))
  const window = createWindow()
  arrivals.deliverTo(window)
  answerRequests(window, arrivals)
  let isClosing = false
  window.once('close', () => (isClosing = true))
  await window.loadURL(HOME).catch((error) => {
    // Closing or reloading the window also cuts the loading short.
    if (!isClosing && !window.isDestroyed() && error.code !== 'ERR_ABORTED') throw error
  })
}

/** A process with no window would keep the lock, and every later start would seem to do nothing. */
function giveUp(error: unknown): void {
  console.error(error)
  app.releaseSingleInstanceLock()
  const cause = error instanceof Error ? error.message : String(error)
  dialog.showErrorBox(
    'The editor could not start.',
    `${cause}\n\nYour files have not been changed.`,
  )
  app.exit(1)
}
