// A thread of the pool in pool.ts.
import type { Job } from '@shared/simulation/analyst'
import type { Batch } from '@shared/simulation/runner'
import { playBatch } from '@shared/simulation/simulate'
import { parentPort } from 'node:worker_threads'

parentPort?.on('message', ({ job, batch }: { job: Job; batch: Batch }) => {
  parentPort?.postMessage(playBatch(job, batch))
})
