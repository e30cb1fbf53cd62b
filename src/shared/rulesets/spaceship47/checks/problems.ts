import { blocker, type Problem } from '../../../level/problem'
import { unknownKeys } from '../../../level/unknown-keys'
import { mapErrors } from '../../../map/problems'
import { quoted, unique } from '../../../text'
import { levelSchema, type Level } from '../schema'
import { duplicateNames, missingReferences } from './names'
import { scriptErrors } from './script'
import { setUpErrors } from './set-up'

function plainErrors(level: Level, partySize: number): Problem[] {
  return [
    ...missingReferences(level),
    ...mapErrors(level.map),
    ...duplicateNames(level),
    ...setUpErrors(level, partySize),
    ...scriptErrors(level),
  ]
}

/** Everything wrong with a level, errors first. */
export function findProblems(level: Level): Problem[] {
  return [...plainErrors(level, level.heroes.length), ...unknownKeys(levelSchema, level)]
}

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
