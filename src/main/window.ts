import { app, BrowserWindow, nativeImage, screen } from 'electron'
import { join } from 'node:path'
import icon from '../../resources/icon.png?inline'
import { Remembered } from './files/remembered'
import { HOME } from './pages'
import { LEAST, placeSchema, placeWindow, withoutCreep } from './window-place'

export function createWindow(): BrowserWindow {
  const place = new Remembered(join(app.getPath('userData'), 'window.json'), placeSchema)
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((it) => it.workArea)
  const asked = placeWindow(place.value, screens)
  const picture = nativeImage.createFromDataURL(icon)
  if (!app.isPackaged) app.dock?.setIcon(picture)
  const window = new BrowserWindow({
    ...asked,
    minWidth: LEAST.width,
    minHeight: LEAST.height,
    icon: picture.resize({ width: 128 }),
    show: false,
    webPreferences: {
      preload: join(__dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // It would download dictionaries.
      spellcheck: false,
    },
  })
  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => {
    // The development server reloads the page when its code changes.
    if (!import.meta.env.DEV || event.url !== HOME) event.preventDefault()
  })
  webContents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  webContents.session.setPermissionCheckHandler(() => false)
  let isShown = false
  function show(): void {
    if (isShown) return
    isShown = true
    if (place.value?.isMaximised) window.maximize()
    window.show()
  }
  window.once('ready-to-show', show)
  // On Wayland a hidden window may never be painted, and so never be ready.
  webContents.once('did-finish-load', show)
  window.on('close', () => {
    const now = window.getNormalBounds()
    const bounds = process.platform === 'linux' ? withoutCreep(now, asked) : now
    place.set({ ...bounds, isMaximised: window.isMaximized() })
  })
  return window
}
