import type { Job } from './analyst'

/** Keeps what `prepare` made of the last job. A worker is sent the same one again and again, and a bot's tables take a while to fill. */
export function keepingLatest<Given extends Job, Made>(prepare: (job: Given) => Made) {
  let latest: { key: string; made: Made } | undefined
  return (job: Given): Made => {
    const key = JSON.stringify([job.level, job.heroes, job.bot])
    if (latest?.key !== key) latest = { key, made: prepare(job) }
    return latest.made
  }
}
