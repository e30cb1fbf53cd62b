import { unique } from '../../../base/lists'
import { withLook } from '../../../drawing/look'
import { deckWarnings, layoutWarnings } from '../../../drawing/problems'
import type { Problem } from '../../../format/problem'
import { unknownKeys } from '../../../format/unknown-keys'
import { lookAlikeNames, partyErrors, repeatedNames } from '../../../level/name-problems'
import { reviewed, type Review } from '../../../level/review'
import { mapErrors, propErrors, roomErrors } from '../../../map/problems'
import { drawLevel } from '../drawing/map'
import { references } from '../model/references'
import { levelSchema, type Level } from '../model/schema'
import { withoutWording } from '../model/wording'
import { smallExits, unreachableSections, waysRoundDoors } from './access'
import { deadLogic } from './dead-logic'
import { firstMomentWarnings } from './first-moment'
import { idleRules } from './idle-rules'
import { missingReferences, nameGroups } from './names'
import { objectiveProblems } from './objectives'
import { outlookOf, type Outlook } from './outlook/outlook'
import { scriptErrors } from './script'
import { setUpErrors } from './set-up'
import { idleCuts, sightWarnings } from './sight'
import { idleTactics } from './tactics'
import { staleWordings } from './wording'

function plainErrors(level: Level, partySize: number, uses = references(level)): Problem[] {
  return [
    ...missingReferences(level, uses),
    ...mapErrors(level.map, uses),
    ...repeatedNames(nameGroups(level)),
    ...setUpErrors(level, partySize),
    ...scriptErrors(level),
  ]
}

/** With any of these, there is no telling who can get where. */
const STRUCTURAL_ERRORS = new Set([
  'missing-reference',
  'duplicate-section',
  'duplicate-link',
  'duplicate-name',
  'no-heroes',
  'no-start',
])

const outlookIfClear = (level: Level, errors: Problem[], uses: ReturnType<typeof references>) =>
  errors.some(({ code }) => STRUCTURAL_ERRORS.has(code)) ? undefined : outlookOf(level, uses)

/** The event, task, link or other entry that a problem is in. */
const entryOf = ({ path }: Problem) => path.slice(0, path[0] === 'map' ? 3 : 2).join()

function missionProblems(outlook: Outlook, errors: Problem[]): Problem[] {
  const { problems, soonest } = objectiveProblems(outlook)
  const canPlay = !errors.some((it) => it.blocksPlay)
  const dead = [...(canPlay ? firstMomentWarnings(outlook, soonest) : []), ...deadLogic(outlook)]
  // What has a graver problem is not also called dead.
  const told = new Set([...errors, ...problems].map(entryOf))
  return [
    ...problems,
    ...waysRoundDoors(outlook),
    ...unreachableSections(outlook),
    ...dead.filter((problem) => !told.has(entryOf(problem))),
  ]
}

function allProblems(level: Level): Problem[] {
  const uses = references(level)
  const errors = plainErrors(level, level.heroes.length, uses)
  const outlook = outlookIfClear(level, errors, uses)
  return [
    ...errors,
    ...(outlook ? missionProblems(outlook, errors) : []),
    ...lookAlikeNames(level.map, 'sections', nameGroups(level), uses),
    ...smallExits(level),
    ...idleTactics(level, outlook),
    ...idleRules(level, uses, outlook),
    ...staleWordings(level),
    ...sightWarnings(level),
    ...idleCuts(level),
    ...roomErrors(level.map, 'section'),
    ...propErrors(level.map),
    ...layoutWarnings(drawLevel(withLook(level, 'diagram'))),
    ...deckWarnings(level.map),
    ...unknownKeys(levelSchema, level),
  ]
}

/** A warning is about a rule, however that is worded. */
function aboutTheRule(problem: Problem): Problem {
  const key = problem.subject?.event ? 'event' : 'tactic'
  const entry = problem.subject?.[key]
  return entry
    ? { ...problem, subject: { ...problem.subject, [key]: withoutWording(entry) } }
    : problem
}

export const reviewLevel = (level: Level): Review =>
  reviewed(allProblems(level).map(aboutTheRule), level.intended)

/** Everything wrong with a level, errors first, but for the warnings marked as intended. */
export const findProblems = (level: Level): Problem[] => reviewLevel(level).problems

/** What keeps that party, or else all the Heroes, from playing the level. */
export function blockers(level: Level, party?: readonly string[]): Problem[] {
  const errors = partyErrors(level.heroes, party)
  if (errors.length > 0) return errors
  const size = party ? unique(party).length : level.heroes.length
  return plainErrors(level, size).filter((problem) => problem.blocksPlay)
}
