// Stands in for the `electron` module, so that the real main process answers the editor's requests.
import { EventEmitter } from 'node:events'
import { mkdirSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'

/** What the system holds for one run of the app. */
export class Desktop {
  /** The native dialogs that wait for an answer. */
  readonly dialogs = []
  /** What the file manager was asked to show. */
  readonly shown: string[] = []
  clipboard = ''
  menus = []
  answerRequest: (event, name: string, values: unknown[]) => Promise<unknown>
  isClosed = false

  /** What the main process sends to the page. */
  readonly messages = new EventEmitter()
  readonly window = Object.assign(new EventEmitter(), {
    webContents: Object.assign(new EventEmitter(), {
      mainFrame: { url: 'app://editor/' },
      ipc: new EventEmitter(),
      send: (channel: string, ...values: unknown[]) => this.messages.emit(channel, ...values),
    }),
    close: () => {
      const event = new Event('close', { cancelable: true })
      this.window.emit('close', event)
      if (!event.defaultPrevented) this.window.emit('closed')
    },
    isDestroyed: () => this.isClosed,
    isMinimized: () => false,
    show() {},
    focus() {},
    setDocumentEdited() {},
  })

  constructor(readonly profile: string) {
    running.desktop = this
  }

  menuItem(id: string, items = this.menus) {
    const within = items.map((it) => (it.id === id ? it : this.menuItem(id, it.submenu ?? [])))
    return within.find(Boolean)
  }
}

const running: { desktop?: Desktop } = {}

const hold = (kind: string) => (_window, options) =>
  new Promise((reply) => running.desktop.dialogs.push({ kind, options, reply }))

export const dialog = {
  showOpenDialog: hold('open'),
  showSaveDialog: hold('save'),
  showMessageBox: hold('question'),
}

export const app = {
  getPath: (name: string) => join(running.desktop.profile, name === 'userData' ? '' : name),
  commandLine: { getSwitchValue: () => '' },
  addRecentDocument() {},
  clearRecentDocuments() {},
}

export const shell = {
  openPath: async (path: string) => running.desktop.shown.push(path),
  showItemInFolder: (path: string) => running.desktop.shown.push(path),
  async trashItem(path: string) {
    mkdirSync(app.getPath('trash'), { recursive: true })
    renameSync(path, join(app.getPath('trash'), basename(path)))
  },
}

export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu: (menus) => (running.desktop.menus = menus),
}

export const clipboard = { writeText: (text: string) => (running.desktop.clipboard = text) }

export const ipcMain = { handle: (_channel, answer) => (running.desktop.answerRequest = answer) }
