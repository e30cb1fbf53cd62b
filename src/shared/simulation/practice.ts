// A bot that learns a level before it is scored on it.
import type { Analyst, Job, Knowledge, Practice } from './analyst'
import type { GamePool } from './simulate'
import type { Share } from './statistics'

export const PRACTISED = 'practised'

export const canPractise = ({ bots }: Pick<Analyst, 'bots'>): boolean => PRACTISED in bots

/** The bots whose win rates are a level's headline: a first try and, where there is one, practised play. */
export const headlineBots = (analyst: Pick<Analyst, 'bots'>): ('standard' | 'practised')[] =>
  canPractise(analyst) ? ['standard', PRACTISED] : ['standard']

export interface Practising {
  /** What it knew of an earlier version of the level, or of another party. */
  from?: Knowledge
  /** A fraction of the usual practice, for a first look. */
  isBrief?: boolean
  /** Stops the practice, which then resolves to the best so far. */
  signal?: { readonly aborted: boolean }
  /** `share` rises to 1. The best so far has its score in a few trial games. */
  onProgress?(share: number, best?: { job: Job; share: Share }): void
}

/** The job with what its bot has learned. Any other bot's job is ready as it is. It takes one worker. */
export async function practise(
  pool: GamePool,
  job: Job,
  { from, isBrief = false, signal, onProgress }: Practising = {},
): Promise<Job> {
  if (job.bot !== PRACTISED) return job
  let sofar: Practice | undefined
  onProgress?.(0)
  do {
    sofar = await pool.practise({ ...job, knowledge: sofar ? undefined : from }, isBrief, sofar)
    onProgress?.(sofar.share, { job: { ...job, knowledge: sofar.best }, share: sofar.score })
  } while (sofar.share < 1 && !signal?.aborted)
  return { ...job, knowledge: sofar.best }
}
