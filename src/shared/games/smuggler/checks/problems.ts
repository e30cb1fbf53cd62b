import { quoted } from '../../../base/text'
import { withLook } from '../../../drawing/look'
import { layoutWarnings } from '../../../drawing/problems'
import { removing, repeats, setting, warning, type Problem } from '../../../format/problem'
import { plain } from '../../../format/spelling'
import { unknownKeys } from '../../../format/unknown-keys'
import { lookAlikeNames } from '../../../level/name-problems'
import { reviewed, type Review } from '../../../level/review'
import { drawLevel } from '../drawing/map'
import { references } from '../model/references'
import { levelSchema, type Level } from '../model/schema'
import { TABLE_IDS } from '../model/tables'
import { systemName } from '../model/words'
import { blockers, inOurWords, nameGroups } from './blockers'
import { goalProblems } from './goal'
import { startWarnings } from './start'
import { rowsNeverRolled, tableProblems } from './table-problems'

/** With any of these, there is no telling what leads where. */
const STRUCTURAL_ERRORS = ['missing-reference', 'duplicate-section', 'no-start']

function allProblems(level: Level): Problem[] {
  const errors = blockers(level)
  return [
    ...errors,
    ...TABLE_IDS.flatMap((id) => [...tableProblems(level, id), ...rowsNeverRolled(level, id)]),
    ...(errors.some(({ code }) => STRUCTURAL_ERRORS.includes(code)) ? [] : goalProblems(level)),
    ...startWarnings(level),
    ...rewardWarnings(level),
    ...nameWarnings(level),
    ...lookAlikeNames(level.map, 'systems', nameGroups(level), references(level)),
    ...crewWarnings(level),
    ...layoutWarnings(drawLevel(withLook(level, 'diagram'))).map(inOurWords),
    ...unknownKeys(levelSchema, level),
  ]
}

export const reviewLevel = (level: Level): Review => reviewed(allProblems(level), level.intended)

/** Everything wrong with a scenario, errors first, but for the warnings marked as intended. */
export const findProblems = (level: Level): Problem[] => reviewLevel(level).problems

function rewardWarnings({ rewards, days }: Level): Problem[] {
  const lastDays = rewards.map(({ byDay }) => Math.min(byDay, days))
  const doubled = repeats(lastDays.map(String)).map((index) => {
    const path = ['rewards', index]
    const message = `Two rewards are for a win by day ${lastDays[index]}, and only one can be earned.`
    return warning('doubled-reward', message, path, {}, removing('Remove the second', path))
  })
  const latest = Math.max(...lastDays)
  if (rewards.length === 0 || latest === days) return doubled
  const path = ['rewards', lastDays.indexOf(latest), 'byDay']
  const fix = setting(`Extend the last reward to day ${days}`, path, days)
  return [
    ...doubled,
    warning('no-reward', `A win after day ${latest} earns nothing.`, path, {}, fix),
  ]
}

function nameWarnings({ map: { sections } }: Level): Problem[] {
  return repeats(sections.map((it) => plain(systemName(it))))
    .filter((index) => sections[index].name?.trim())
    .map((index) => {
      const message = `Two systems are called ${quoted(systemName(sections[index]))}. A campaign knows systems by name.`
      const section = sections[index].id
      return warning('same-system-name', message, ['map', 'sections', index], { section })
    })
}

function crewWarnings({ crew, map }: Level): Problem[] {
  return crew.flatMap(({ name, home, partner }, index) => {
    const hazard = map.sections.find(({ id }) => id === home)?.hazard
    const why = hazard
      ? 'their home is a hazard'
      : home === undefined && !partner && 'they have no home, and cannot join as a Partner'
    if (!why) return []
    const message = `${name} can never be hired: ${why}.`
    return warning('never-hired', message, ['crew', index], { creature: name })
  })
}
