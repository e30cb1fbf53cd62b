import { layoutWarnings } from '../../../drawing/problems'
import { blocker, type Problem } from '../../../level/problem'
import { reviewed, type Review } from '../../../level/review'
import { unknownKeys } from '../../../level/unknown-keys'
import { mapErrors } from '../../../map/problems'
import { quoted, unique } from '../../../text'
import { drawLevel } from '../drawing'
import { levelSchema, type Level } from '../schema'
import { smallExits, unreachableSections, waysRoundDoors } from './access'
import { duplicateNames, missingReferences } from './names'
import { objectiveProblems } from './objectives'
import { outlookOf } from './outlook/outlook'
import { scriptErrors } from './script'
import { setUpErrors } from './set-up'
import { sightWarnings } from './sight'
import { idleTactics } from './tactics'

export type { Review }

function plainErrors(level: Level, partySize: number): Problem[] {
  return [
    ...missingReferences(level),
    ...mapErrors(level.map),
    ...duplicateNames(level),
    ...setUpErrors(level, partySize),
    ...scriptErrors(level),
  ]
}

/** With any of these, there is no telling who can get where. */
const MUDDLES = new Set([
  'missing-reference',
  'duplicate-section',
  'duplicate-link',
  'duplicate-name',
  'no-heroes',
  'no-start',
])

function allProblems(level: Level): Problem[] {
  const errors = plainErrors(level, level.heroes.length)
  const outlook = errors.some(({ code }) => MUDDLES.has(code)) ? undefined : outlookOf(level)
  const deep = outlook
    ? [objectiveProblems, waysRoundDoors, unreachableSections].flatMap((check) => check(outlook))
    : []
  return [
    ...errors,
    ...deep,
    ...smallExits(level),
    ...idleTactics(level, outlook),
    ...sightWarnings(level),
    ...layoutWarnings(drawLevel(level)),
    ...unknownKeys(levelSchema, level),
  ]
}

export const reviewLevel = (level: Level): Review => reviewed(allProblems(level), level.intended)

/** Everything wrong with a level, errors first, but for the warnings marked as intended. */
export const findProblems = (level: Level): Problem[] => reviewLevel(level).problems

/** What keeps that party, or else all the Heroes, from playing the level. */
export function blockers(level: Level, party?: readonly string[]): Problem[] {
  const names = level.heroes.map(({ name }) => name)
  const chosen = party ? unique(party) : names
  const strangers = chosen.filter((name) => !names.includes(name))
  if (strangers.length > 0) {
    return strangers.map((name) =>
      blocker('missing-reference', `The level has no Hero called ${quoted(name)}.`, ['heroes']),
    )
  }
  if (chosen.length === 0 && names.length > 0) {
    return [blocker('no-heroes', 'The party needs at least one Hero.', ['heroes'])]
  }
  return plainErrors(level, chosen.length).filter((problem) => problem.blocksPlay)
}
