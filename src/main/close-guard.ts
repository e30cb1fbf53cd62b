import { CHANNELS } from '@shared/host'
import type { BrowserWindow } from 'electron'
import type { Dialogs } from './dialogs'

/** Lets the window offer to save before it closes, without trapping the user if it cannot answer. */
export class CloseGuard {
  private guarded = false
  private frozen = false

  constructor(
    private readonly window: BrowserWindow,
    private readonly dialogs: Dialogs,
  ) {
    window.on('close', (event) => {
      if (!this.guarded) return
      event.preventDefault()
      if (this.frozen) void this.offerToForce()
      else window.webContents.send(CHANNELS.close)
    })
    window.on('unresponsive', () => (this.frozen = true))
    window.on('responsive', () => (this.frozen = false))
    window.webContents.on('render-process-gone', () => (this.guarded = false))
  }

  guard(): void {
    this.guarded = true
  }

  close(): void {
    this.guarded = false
    this.window.close()
  }

  private async offerToForce(): Promise<void> {
    const answer = await this.dialogs.ask({
      message: 'The editor is not responding.',
      detail: 'If you close it now, unsaved changes are lost.',
      buttons: ['Close Anyway', 'Wait'],
    })
    if (answer === 0) this.window.destroy()
  }
}
