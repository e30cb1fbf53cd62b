import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { levelOf, type Sketch } from './level'

/** A sketched level with an objective that is always within reach, unless others are given. */
export const soundLevel = (sketch: Sketch = {}) =>
  levelOf({ objectives: [{ kind: 'survive', rounds: 1 }], ...sketch })

export const errorsIn = (level) => findProblems(level).filter((it) => it.severity === 'error')

export const messagesOf = (code: string, sketch: Sketch) =>
  findProblems(soundLevel(sketch))
    .filter((problem) => problem.code === code)
    .map(({ message }) => message)

export const NEVER_MET = [
  'unreachable-exit',
  'unreachable-task',
  'unreachable-objective',
  'invulnerable-enemy',
  'door-never-opens',
  'countdown-too-short',
]
