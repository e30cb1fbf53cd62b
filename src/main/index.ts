import { app, Menu } from 'electron'
import { join } from 'node:path'
import { Arrivals } from './arrivals'
import { declareScheme, HOME, servePages } from './pages'
import { answerRequests } from './requests'
import { createWindow } from './window'

declareScheme()
// The window supplies the real menu. Electron's default one has Reload, which would drop unsaved work.
Menu.setApplicationMenu(null)
app.on('window-all-closed', () => app.quit())

const arrivals = new Arrivals()
if (arrivals.claim()) void app.whenReady().then(start)
else app.exit()

function start(): Promise<void> {
  servePages(join(__dirname, '../renderer'))
  const window = createWindow()
  arrivals.deliverTo(window)
  answerRequests(window, arrivals)
  return window.loadURL(HOME)
}
