import { CHANNELS } from '@shared/host/bridge'
import { app, type BrowserWindow } from 'electron'
import { isAbsolute } from 'node:path'
import * as z from 'zod'
import { namedFiles } from './files/chosen-files'

const PATHS = z.array(z.string().refine(isAbsolute))

/** Files that the desktop hands to the app. They wait here until the window takes them. */
export class Arrivals {
  private waiting: string[] = []
  private window: BrowserWindow | undefined

  /** False if the app is running already, and has been given the command line's files instead. */
  claim(): boolean {
    const files = namedFiles(process.argv, process.cwd(), !process.defaultApp)
    if (!app.requestSingleInstanceLock({ files })) return false
    this.add(files)
    app.on('second-instance', (_event, _argv, _folder, sent) => this.add(Object(sent).files))
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.add([path])
    })
    return true
  }

  deliverTo(window: BrowserWindow): void {
    this.window = window
    // Only the preload script can send this, and it does so only for a real drop.
    window.webContents.ipc.on(CHANNELS.drop, (_event, paths) => this.add(paths))
  }

  /** Brings the window to the front, even if there are no files. */
  add(paths: unknown): void {
    this.waiting.push(...(PATHS.safeParse(paths).data ?? []))
    const { window } = this
    if (!window || window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.show()
    window.focus()
    window.webContents.send(CHANNELS.arrival)
  }

  take(): string[] {
    return this.waiting.splice(0)
  }
}
