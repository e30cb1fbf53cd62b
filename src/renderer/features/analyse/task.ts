import { useNotices } from '@renderer/state/notices'
import { useWorkers } from '@renderer/state/provided'
import { WorkerPool } from '@shared/base/worker-pool'
import { playingOn, type GamePool, type GameWorkers } from '@shared/simulation/simulate'
import { clamp } from '@vueuse/core'
import { defineStore } from 'pinia'
import { markRaw, shallowRef } from 'vue'

/** Beyond this, more workers cost more memory than they save time. */
const MOST_WORKERS = 12

export const gameWorkers = (size = 1): GameWorkers =>
  new WorkerPool(useWorkers().games, 'The bots could not be started.', size)

/** Everything in Analyse takes turns on these: all the cores but the window's. */
const useSpareCores = defineStore('spare-cores', () => ({
  workers: markRaw(gameWorkers(clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS))),
}))

export interface Progress {
  /** From 0 to 1. */
  share: number
  doing: string
}

export interface TaskContext {
  pool: GamePool
  signal: AbortSignal
  onProgress(share: number, doing: string): void
}

/** Long work that can be stopped. Starting it again stops the earlier run. */
export function useTask() {
  const [notices, { workers }] = [useNotices(), useSpareCores()]
  /** Undefined while nothing runs. */
  const progress = shallowRef<Progress>()
  let running: AbortController | undefined

  function stop(): void {
    running?.abort()
    running = progress.value = undefined
  }

  async function start(
    doing: string,
    work: (context: TaskContext) => Promise<void>,
  ): Promise<void> {
    stop()
    const { signal } = (running = new AbortController())
    const onProgress = (share: number, doing: string) => {
      if (!signal.aborted) progress.value = { share, doing }
    }
    onProgress(0, doing)
    try {
      await work({ pool: playingOn(workers, signal), signal, onProgress })
    } catch (error) {
      if (!signal.aborted) notices.report(error)
    }
    if (!signal.aborted) stop()
  }

  return { progress, start, stop }
}
