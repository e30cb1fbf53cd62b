import { WorkerPool, type Thread } from '@shared/base/worker-pool'
import { expose } from 'comlink'
import { expect, onTestFinished, test } from 'vitest'

const SERVICES = {
  double: (number: number) => 2 * number,
  forever: () => new Promise<never>(() => {}),
  refuse: () => Promise.reject(new Error('No.')),
}

/** Its workers are the far ends of channels on this thread. */
function poolOf(size: number) {
  const threads: Thread[] = []
  const ended: Thread[] = []
  function start(): Thread {
    const { port1, port2 } = new MessageChannel()
    expose(SERVICES, port2)
    onTestFinished(() => port1.close())
    const thread: Thread = Object.assign(port1, { terminate: () => ended.push(thread) })
    threads.push(thread)
    return thread
  }
  return { pool: new WorkerPool<typeof SERVICES>(start, 'It broke.', size), threads, ended }
}

test('calls take turns on no more workers than the pool may have', async () => {
  const { pool, threads, ended } = poolOf(2)
  const calls = [1, 2, 3, 4, 5].map((number) => pool.call((it) => it.double(number)))
  expect(await pool.during(() => Promise.all(calls))).toEqual([2, 4, 6, 8, 10])
  expect([threads.length, ended.length]).toEqual([2, 2])
})

test('an abort ends the worker, and the next call gets a new one', async () => {
  const { pool, threads, ended } = poolOf(1)
  const run = new AbortController()
  const [stopped, queued] = [1, 2].map(() => pool.call((it) => it.forever(), run.signal))
  const next = pool.call((it) => it.double(4))
  run.abort(new Error('Stopped.'))
  await expect(stopped).rejects.toThrow('Stopped.')
  await expect(queued).rejects.toThrow('Stopped.')
  expect(await next).toBe(8)
  expect([threads.length, ended.length]).toEqual([2, 1])
})

test('a call fails with what the worker threw, or with the pool’s words if it broke down', async () => {
  const { pool, threads, ended } = poolOf(1)
  await expect(pool.call((it) => it.refuse())).rejects.toThrow('No.')
  const broken = pool.call((it) => it.forever())
  threads[1].onerror!(new Event('error') as never)
  await expect(broken).rejects.toThrow('It broke.')
  expect(ended).toHaveLength(2)
})
