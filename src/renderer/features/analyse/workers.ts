import type { GamePool } from '@shared/simulation/simulate'
import { wrap, type Remote } from 'comlink'
import type { Services } from './games.worker'
import GamesWorker from './games.worker?worker'

/** Beyond this, more workers cost more memory than they save time. */
const MOST_WORKERS = 12

/** All the cores but the window's. */
export const SPARE_CORES = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1))

function hire() {
  const worker = new GamesWorker()
  return { worker, remote: wrap<Services>(worker) }
}

/** Web workers that play games. Each is started when it is first needed. */
export class Workers {
  private readonly idle: ReturnType<typeof hire>[] = []
  private readonly waiting: (() => void)[] = []
  private busy = 0

  constructor(private readonly size: number) {}

  /** A worker cannot be interrupted, so an abort ends it, and the call rejects at once. */
  async call<Result>(
    signal: AbortSignal,
    work: (remote: Remote<Services>) => Promise<Result>,
  ): Promise<Result> {
    if (this.busy < this.size) this.busy++
    else await new Promise<void>((turn) => this.waiting.push(turn))
    const over = new AbortController()
    try {
      signal.throwIfAborted()
      const hand = this.idle.pop() ?? hire()
      const result = await new Promise<Result>((resolve, reject) => {
        const fail = () => reject(new Error('The bots could not be started.'))
        signal.addEventListener('abort', () => reject(signal.reason), { signal: over.signal })
        hand.worker.addEventListener('error', fail, { signal: over.signal })
        work(hand.remote).then(resolve, reject)
      }).catch((error: unknown) => {
        hand.worker.terminate()
        throw error
      })
      this.idle.push(hand)
      return result
    } finally {
      over.abort()
      const next = this.waiting.shift()
      if (next) next()
      else this.busy--
    }
  }

  poolUntil(signal: AbortSignal): GamePool {
    return {
      size: this.size,
      play: (job, batch) => this.call(signal, (remote) => remote.playBatch(job, batch)),
    }
  }
}

/** Everything in Analyse takes turns on these. */
export const analysts = new Workers(SPARE_CORES)
