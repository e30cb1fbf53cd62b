import { whenOpened } from '@renderer/state/document'
import type { Job, Knowledge } from '@shared/simulation/analyst'
import { practise, PRACTISED, type Practising } from '@shared/simulation/practice'
import { partyOf, type GamePool } from '@shared/simulation/simulate'
import { defineStore } from 'pinia'
import { analysed } from './analysis-view'

interface Lesson {
  job: Job
  /** How much of its practice was done. */
  share: number
  isBrief: boolean
}

type Question = Pick<Job, 'level' | 'heroes'>

/** Each is a megabyte or more. */
const MOST_PARTIES = 24

/** What the practised bot has learned of the open level, for each party. */
export const usePractice = defineStore('practice', () => {
  /** The latest is last. */
  const lessons = new Map<string, Lesson>()
  const keyOf = (job: Question) => JSON.stringify(partyOf(analysed().analyst, job))

  function current(job: Question): Lesson | undefined {
    const lesson = lessons.get(keyOf(job))
    return lesson && analysed().analyst.sameRules(lesson.job.level, job.level) ? lesson : undefined
  }

  /** As `practise`, but it starts from what is known, and what it learns is kept even if it is stopped. */
  async function practiseOnce(
    pool: GamePool,
    job: Job,
    { isBrief = false, onProgress, ...options }: Practising = {},
  ): Promise<Job> {
    if (job.bot !== PRACTISED) return job
    const [key, known] = [keyOf(job), current(job)]
    const isEnough =
      known?.job.knowledge!.isSolved || (known?.share === 1 && (isBrief || !known.isBrief))
    if (isEnough) return { ...job, knowledge: known!.job.knowledge }
    const nearest = lessons.get(key) ?? [...lessons.values()].at(-1)
    return practise(pool, job, {
      from: nearest?.job.knowledge,
      isBrief,
      ...options,
      onProgress(share, best) {
        const other = current(job)
        if (best && !(isBrief && other && !other.isBrief && other.share === 1)) {
          lessons.delete(key)
          lessons.set(key, { job: best.job, share, isBrief })
          if (lessons.size > MOST_PARTIES) lessons.delete([...lessons.keys()][0])
        }
        onProgress?.(share, best)
      },
    })
  }

  whenOpened(() => lessons.clear())

  return {
    practise: practiseOnce,
    /** The best that is ready for that level and party, as the rules now stand. */
    knowledgeOf: (job: Question): Knowledge | undefined => current(job)?.job.knowledge,
  }
})
