import { THIS_THREAD, type GamePool } from '@shared/simulation/simulate'
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

/** The build puts the worker beside this code. */
const WORKER_FILE = 'worker.js'

/** Lends a pool of that many threads to `use`, which may have no more than that many batches in hand. */
export async function withPool<T>(size: number, use: (pool: GamePool) => Promise<T>): Promise<T> {
  if (size === 1) return use(THIS_THREAD)
  const all: Worker[] = []
  const idle: Worker[] = []

  function start(): Worker {
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url))
    all.push(worker)
    return worker
  }

  try {
    return await use({
      size,
      async play(job, batch) {
        const worker = idle.pop() ?? start()
        // The picture has no part in play, and would be copied with every batch.
        const level = { ...job.level, map: { ...job.level.map, background: undefined } }
        worker.postMessage({ job: { ...job, level }, batch })
        const [tally] = await once(worker, 'message')
        idle.push(worker)
        return tally
      },
    })
  } finally {
    await Promise.all(all.map((worker) => worker.terminate()))
  }
}
