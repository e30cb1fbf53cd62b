import { wrap, type Endpoint, type Remote } from 'comlink'

/** A web worker, or one of Node's that is made to look like one. */
export interface Thread extends Endpoint {
  onerror?: ((cause: never) => unknown) | null
  terminate(): unknown
}

interface Member<Services> {
  thread: Thread
  remote: Remote<Services>
}

/** Workers that take turns at calls. Each is started when it is first needed. */
export class WorkerPool<Services> {
  private readonly all = new Set<Thread>()
  private readonly idle: Member<Services>[] = []
  private readonly waiting: (() => void)[] = []
  private busy = 0

  /** `failure` is what to say if a worker breaks down, since a browser gives no reason. */
  constructor(
    private readonly start: () => Thread,
    private readonly failure: string,
    readonly size = 1,
  ) {}

  /** A worker cannot be interrupted, so an abort ends it, and the call rejects at once. */
  async call<Result>(
    work: (remote: Remote<Services>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    if (this.busy < this.size) this.busy++
    else await new Promise<void>((turn) => this.waiting.push(turn))
    const over = new AbortController()
    try {
      signal?.throwIfAborted()
      const member = this.idle.pop() ?? this.add()
      const result = await new Promise<Result>((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(signal.reason), { signal: over.signal })
        member.thread.onerror = (cause: unknown) =>
          reject(cause instanceof Error ? cause : new Error(this.failure))
        work(member.remote).then(resolve, reject)
      }).catch((error: unknown) => {
        this.all.delete(member.thread)
        member.thread.terminate()
        throw error
      })
      this.idle.push(member)
      return result
    } finally {
      over.abort()
      const next = this.waiting.shift()
      if (next) next()
      else this.busy--
    }
  }

  /** Ends every worker once `use` has settled. */
  async during<Result>(use: () => Promise<Result>): Promise<Result> {
    try {
      return await use()
    } finally {
      const threads = [...this.all]
      this.all.clear()
      this.idle.length = 0
      await Promise.all(threads.map((thread) => thread.terminate()))
    }
  }

  private add(): Member<Services> {
    const thread = this.start()
    this.all.add(thread)
    return { thread, remote: wrap<Services>(thread) }
  }
}
