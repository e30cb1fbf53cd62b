// Electron is a stand-in here, to act as desktops do that the other tests cannot run on.
import { EventEmitter } from 'node:events'
import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { temporaryFolder } from '../support/folder'

afterEach(() => void vi.restoreAllMocks())

const emitter = (members: object) => Object.assign(new EventEmitter(), members)
const spies = (names: string) => Object.fromEntries(names.split(' ').map((it) => [it, vi.fn()]))

async function start({ platform = 'linux', hasDocuments = true, load = async () => {} } = {}) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  const folder = temporaryFolder()
  const mainFrame = { url: 'app://editor/' }
  const webContents = emitter({
    ...spies('send setWindowOpenHandler print'),
    mainFrame,
    ipc: new EventEmitter(),
    session: spies('setPermissionRequestHandler setPermissionCheckHandler'),
  })
  const window = emitter({
    ...spies('show focus isDestroyed isMinimized'),
    webContents,
    loadURL: load,
  })
  const display = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } }
  const electron = {
    app: emitter({
      ...spies('exit releaseSingleInstanceLock'),
      commandLine: { getSwitchValue: () => '' },
      requestSingleInstanceLock: () => true,
      whenReady: async () => {},
      getPath(name: string) {
        if (name === 'documents' && !hasDocuments) throw new Error("Failed to get 'documents' path")
        return folder
      },
    }),
    BrowserWindow: function () {
      return window
    },
    dialog: spies('showErrorBox showSaveDialog showMessageBox'),
    ipcMain: spies('handle'),
    Menu: { setApplicationMenu: vi.fn(), buildFromTemplate: (template) => template },
    nativeImage: { createFromDataURL: () => spies('resize') },
    protocol: spies('registerSchemesAsPrivileged handle'),
    screen: { getPrimaryDisplay: () => display, getAllDisplays: () => [display] },
  }
  vi.resetModules()
  vi.doMock('electron', () => electron)
  await import('../../src/main/index')
  await expect.poll(() => electron.ipcMain.handle).toHaveBeenCalled()
  const [[, answer]] = electron.ipcMain.handle.mock.calls
  const request = (name: string, ...values) => answer({ senderFrame: mainFrame }, name, values)
  return { ...electron, window, webContents, request, folder }
}

test('shows a window that is never ready to show, and only once', async () => {
  const { window, webContents } = await start()
  webContents.emit('did-finish-load')
  expect(window.show).toHaveBeenCalledOnce()
  window.emit('ready-to-show')
  expect(window.show).toHaveBeenCalledOnce()
})

test('a second start shows the window', async () => {
  const { app, window } = await start()
  app.emit('second-instance', {}, [], '/', { files: [] })
  expect(window.show).toHaveBeenCalledOnce()
})

test('does without a Documents folder', async () => {
  const { dialog, request } = await start({ hasDocuments: false })
  dialog.showSaveDialog.mockResolvedValue({ canceled: true })
  await request('saveAs', 'pdf', 'Bay', new Uint8Array())
  expect(dialog.showSaveDialog.mock.calls[0][1].defaultPath).toBe(join(homedir(), 'Bay.pdf'))
})

test('says why it cannot start, and makes way for the next try', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const { app, dialog } = await start({ load: () => Promise.reject(new Error('ERR_FAILED')) })
  await expect.poll(() => app.exit).toHaveBeenCalledWith(1)
  expect(dialog.showErrorBox.mock.calls[0][1]).toContain('ERR_FAILED')
  expect(app.releaseSingleInstanceLock).toHaveBeenCalledBefore(dialog.showErrorBox)
})

test('closing the window while it loads is no failure', async () => {
  let cutShort
  const load = () => new Promise<void>((_, reject) => (cutShort = reject))
  const { dialog, window } = await start({ load })
  Object.assign(window, spies('isMaximized'), { getNormalBounds: () => ({}) }).emit('close')
  cutShort(new Error('ERR_FAILED'))
  await new Promise(setImmediate)
  expect(dialog.showErrorBox).not.toHaveBeenCalled()
})

test('a Mac’s Edit menu serves the Save panel for as long as that is open', async () => {
  const { dialog, Menu, request, webContents } = await start({ platform: 'darwin' })
  const cut = () => Menu.setApplicationMenu.mock.lastCall[0][1].submenu[0]
  await request('setMenus', [
    { label: 'Edit', groups: [[{ id: 'cut', label: 'Cut', enabled: true }]] },
  ])
  dialog.showSaveDialog.mockImplementation(async () => {
    expect(cut()).toEqual({ id: 'cut', label: 'Cut', role: 'cut' })
    return { canceled: true }
  })
  await request('saveAs', 'pdf', 'Bay', new Uint8Array())
  cut().click()
  expect(webContents.send.mock.calls).toEqual([['s47:command', 'cut']])
})

test.each([
  [{ width: 215.9, height: 279.4 }, 'Letter'],
  [{ width: 420, height: 594 }, 'A2'],
  [
    { width: 100, height: 150 },
    { width: 100_000, height: 150_000 },
  ],
])('prints %o at its true size, and reports a failure', async (paper, pageSize) => {
  const { request, webContents } = await start()
  for (const why of ['Print job canceled', 'Print job failed'])
    webContents.print.mockImplementationOnce((_options, done) => done(false, why))
  expect(await request('print', paper)).toEqual({ value: undefined })
  expect((await request('print', paper)).failure.reason).toContain('Print job failed')
  const [[options]] = webContents.print.mock.calls
  expect(options).toEqual({ pageSize, margins: { marginType: 'none' }, scaleFactor: 100 })
})

test.runIf(process.platform === 'linux')('asks again for a name that clashes', async () => {
  const { dialog, request, folder } = await start()
  writeFileSync(join(folder, 'Bay-2.png'), '')
  for (const name of ['bay', 'dock.png'])
    dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(folder, name) })
  dialog.showMessageBox.mockResolvedValue({ response: 0 })
  const reply = await request('saveNumbered', 'png', 'Bay', [Buffer.of(1), Buffer.of(2)])
  expect(reply).toEqual({ value: ['dock.png', 'dock-2.png'] })
  expect(dialog.showMessageBox.mock.calls[0][1].detail).toContain('bay-2.png and Bay-2.png')
})
