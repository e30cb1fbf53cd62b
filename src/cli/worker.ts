// A thread of the pool in pool.ts.
import type { Batch } from '@shared/playtest/runner'
import { playBatch, type Job } from '@shared/rulesets/spaceship47/analysis/simulate'
import { parentPort } from 'node:worker_threads'

parentPort?.on('message', ({ job, batch }: { job: Job; batch: Batch }) => {
  parentPort?.postMessage(playBatch(job, batch))
})
