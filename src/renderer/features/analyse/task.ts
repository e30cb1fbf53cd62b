import { useNotices } from '@renderer/state/notices'
import type { GamePool } from '@shared/simulation/simulate'
import { shallowRef } from 'vue'
import { analysts } from './workers'

export interface Progress {
  /** From 0 to 1. */
  share: number
  doing: string
}

export interface Means {
  pool: GamePool
  signal: AbortSignal
  onProgress(share: number, doing: string): void
}

/** Long work that can be stopped. Starting it again stops the earlier run. */
export function useTask() {
  const notices = useNotices()
  /** Undefined while nothing runs. */
  const progress = shallowRef<Progress>()
  let running: AbortController | undefined

  function stop(): void {
    running?.abort()
    running = progress.value = undefined
  }

  async function start(doing: string, work: (means: Means) => Promise<void>): Promise<void> {
    stop()
    const { signal } = (running = new AbortController())
    const onProgress = (share: number, doing: string) => {
      if (!signal.aborted) progress.value = { share, doing }
    }
    onProgress(0, doing)
    try {
      await work({ pool: analysts.poolUntil(signal), signal, onProgress })
    } catch (error) {
      if (!signal.aborted) notices.report(error)
    }
    if (!signal.aborted) stop()
  }

  return { progress, start, stop }
}
