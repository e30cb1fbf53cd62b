import { CHANNELS } from '@shared/host/bridge'
import type { BrowserWindow } from 'electron'
import type { Dialogs } from './dialogs'

/** A second crash as soon as this may be the start of an endless round. */
const AGAIN_MILLISECONDS = 10_000

/**
 * Lets the window offer to save before it closes, without trapping the user if it cannot answer,
 * and brings it back if it crashes.
 */
export class CloseGuard {
  private guarded = false
  private frozen = false
  private lastCrash = 0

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
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      this.guarded = this.frozen = false
      // Reloading from within this event can take the main process down too.
      if (reason !== 'clean-exit') setTimeout(() => void this.revive())
    })
  }

  guard(): void {
    this.guarded = true
  }

  close(): void {
    this.guarded = false
    this.window.close()
  }

  /** The start screen then offers the unsaved work. */
  private async revive(): Promise<void> {
    if (this.window.isDestroyed()) return
    if (Date.now() - this.lastCrash < AGAIN_MILLISECONDS) {
      const answer = await this.dialogs.ask({
        message: 'The editor has stopped again.',
        detail: 'Your unsaved work is kept, and is offered when the editor next starts.',
        buttons: ['Start Again', 'Quit'],
      })
      if (answer !== 0) return this.window.destroy()
    }
    this.lastCrash = Date.now()
    this.window.webContents.reload()
  }

  private async offerToForce(): Promise<void> {
    const answer = await this.dialogs.ask({
      message: 'The editor is not responding.',
      detail:
        'If you close it now, your unsaved work is offered at the next start, but the latest changes may be missing.',
      buttons: ['Close Anyway', 'Wait'],
    })
    if (answer === 0) this.window.destroy()
  }
}
