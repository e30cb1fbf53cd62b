import type { Condition } from '@shared/games/spaceship47/model/script-schema'
import { firstName, likelySection, likelyTracker } from '../panels/options'

type Clauses = {
  [Key in keyof Condition]-?: { label: string; tacticsOnly?: true; fresh(): Condition[Key] }
}

const anyCreature = () => firstName('enemy', 'an enemy')

/** How each part of a condition is offered, and what it starts as. */
export const CLAUSES: Clauses = {
  healthAtMost: { label: 'Its health is at most', tacticsOnly: true, fresh: () => 1 },
  heroWithin: { label: 'A Hero is within this many links', tacticsOnly: true, fresh: () => 1 },
  round: { label: 'The round is at least', fresh: () => 3 },
  heroIn: { label: 'A Hero is in', fresh: () => [likelySection()] },
  enemyIn: { label: 'An enemy is in', fresh: () => [likelySection()] },
  done: { label: 'This task is complete', fresh: () => firstName('task', 'a task') },
  defeated: { label: 'This one is defeated', fresh: anyCreature },
  wounded: {
    label: 'This one is wounded',
    fresh: () => ({ name: anyCreature(), healthAtMost: 1 }),
  },
  enemiesAtMost: { label: 'Enemies on the map are at most', fresh: () => 0 },
  tracker: {
    label: 'This tracker has risen',
    fresh: () => ({ name: likelyTracker(), atLeast: 1 }),
  },
  any: { label: 'Any one of these holds', fresh: () => [{}, {}] },
  all: { label: 'All of these hold', fresh: () => [{}, {}] },
  not: { label: 'This does not hold', fresh: () => ({}) },
}
