import { withLook } from '../../../drawing/look'
import { layoutWarnings } from '../../../drawing/problems'
import type { Problem } from '../../../format/problem'
import { unknownKeys } from '../../../format/unknown-keys'
import { lookAlikeNames, partyErrors } from '../../../level/name-problems'
import { reviewed, type Review } from '../../../level/review'
import { propErrors, roomErrors } from '../../../map/problems'
import { drawLevel } from '../drawing/map'
import { compile } from '../engine/station'
import { references } from '../model/references'
import { levelSchema, type Level } from '../model/schema'
import { accessProblems } from './access'
import {
  doorWarnings,
  inOurWords,
  linksThroughWalls,
  nameGroups,
  pieceWarnings,
  setUpErrors,
} from './set-up'

/** With any of these, there is no telling what is where. */
const STRUCTURAL_ERRORS = ['missing-reference', 'duplicate-section', 'duplicate-link', 'self-link']
const NO_LANDMARK = ['no-start', 'no-control-room', 'no-ship']

function allProblems(level: Level): Problem[] {
  const uses = references(level)
  const errors = setUpErrors(level, uses)
  const isFreeOf = (codes: string[]) => !errors.some(({ code }) => codes.includes(code))
  const station = isFreeOf(STRUCTURAL_ERRORS) ? compile(level) : undefined
  return [
    ...errors,
    ...(station && isFreeOf(NO_LANDMARK) ? accessProblems(station) : []),
    ...pieceWarnings(level),
    ...lookAlikeNames(level.map, 'spaces', nameGroups(level), uses),
    ...(station ? [...doorWarnings(station), ...linksThroughWalls(station)] : []),
    ...roomErrors(level.map, 'space'),
    ...propErrors(level.map),
    ...layoutWarnings(drawLevel(withLook(level, 'diagram'))).map(inOurWords),
    ...unknownKeys(levelSchema, level),
  ]
}

export const reviewLevel = (level: Level): Review => reviewed(allProblems(level), level.intended)

/** Everything wrong with a level, errors first, but for the warnings marked as intended. */
export const findProblems = (level: Level): Problem[] => reviewLevel(level).problems

/** What keeps that party, or else all the Heroes, from playing the level. */
export function blockers(level: Level, party?: readonly string[]): Problem[] {
  const errors = partyErrors(level.heroes, party)
  return errors.length > 0 ? errors : setUpErrors(level)
}
