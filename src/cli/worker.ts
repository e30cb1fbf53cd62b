// A thread of the pool in pool.ts.
import type { Job } from '@shared/playtest/analyst'
import type { Batch } from '@shared/playtest/runner'
import { playBatch } from '@shared/playtest/simulate'
import { parentPort } from 'node:worker_threads'

parentPort?.on('message', ({ job, batch }: { job: Job; batch: Batch }) => {
  parentPort?.postMessage(playBatch(job, batch))
})
