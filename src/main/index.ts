import { app, Menu } from 'electron'
import { join } from 'node:path'
import { declareScheme, HOME, servePages } from './pages'
import { answerRequests } from './requests'
import { createWindow } from './window'

declareScheme()
// The window supplies the real menu. Electron's default one has Reload, which would drop unsaved work.
Menu.setApplicationMenu(null)
app.on('window-all-closed', () => app.quit())

void app.whenReady().then(() => {
  servePages(join(__dirname, '../renderer'))
  const window = createWindow()
  answerRequests(window)
  return window.loadURL(HOME)
})
