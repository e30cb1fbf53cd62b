import { playBatch, type Job } from '@shared/games/spaceship47/analysis/analyst'
import { THIS_THREAD } from '@shared/registry/analysts'
import { levelOf, SHOT, type Sketch } from './level'

export const jobOf = (sketch: Sketch, more: Partial<Job> = {}): Job => ({
  level: levelOf(sketch),
  bot: 'standard',
  seed: 1,
  ...more,
})

export const tallyOf = (job: Job, count: number) => playBatch(job, { first: 0, count })

/** Batches games as that many workers would. */
export const poolOf = (size: number) => ({ ...THIS_THREAD, size })

/** One try a round at a task, so the chance is 1 - (d / (d + 1)) ** rounds for any sensible bot. */
export const lockpick = (difficulty: number, rounds: number): Sketch => ({
  map: 'A',
  heroes: { Ines: { intelligence: 1, weapons: [] } },
  tasks: { Pick: { difficulty } },
  objectives: [{ kind: 'task', task: 'Pick' }],
  trackers: { Clock: { limit: rounds, perRound: 1 } },
})

/** A short fight that can go either way. */
export const SKIRMISH: Sketch = {
  map: 'A-B-C A-D-C',
  links: { 'A-D': { physique: 2 } },
  heroes: { Ines: { health: 3 }, Bongo: { health: 3 } },
  weapons: { Bomb: { uses: 1 } },
  enemies: {
    Guard: { section: 'B', health: 5, attacks: [SHOT], tactics: [{ move: 'approach' }] },
    Sniper: { section: 'C', health: 4, attacks: [SHOT], tactics: [{ move: 'approach' }] },
  },
  objectives: [{ kind: 'defeat' }],
  trackers: { Clock: { limit: 5, perRound: 1 } },
}
