import { removing, setting, warning, type Problem } from '../../../level/problem'
import { tacticKey } from '../../../level/review'
import { briefly, clipped } from '../../../text'
import { enemyHealth } from '../defaults'
import type { Level } from '../schema'
import type { Condition } from '../script-schema'
import { conditionText } from '../words'
import type { Outlook } from './outlook/outlook'

/** Keeps the work in proportion, however long a list of tactics is. */
const MOST_COMPARED = 30

/** Without an outlook, only tactics hidden by earlier ones are found. */
export function idleTactics(level: Level, outlook?: Outlook): Problem[] {
  return level.enemyTypes.flatMap((enemyType, type) => {
    const { name, tactics = [] } = enemyType
    const given = { round: 1, healthAtMost: enemyHealth(enemyType, level.heroes.length) }
    const covers = (wide: Condition = {}, narrow: Condition = {}) =>
      implies({ ...given, ...narrow }, wide) || implies(given, wide)
    const list = ['enemyTypes', type, 'tactics']

    return tactics.flatMap((tactic, index) => {
      const path = [...list, index]
      const warn = (reason: string, fix = removing('Remove the tactic', path)) => {
        const message = `Tactic ${index + 1} of ${briefly(name)} can never apply: ${reason}.`
        return warning('tactic-never-applies', message, path, { enemyType: name, tactic }, fix)
      }
      if (outlook && !outlook.facts.isPossible(outlook.applies[type][index])) {
        return warn(`it is never true that ${clipped(conditionText(tactic.when), 120)}`)
      }
      const earlier = tactics.slice(0, Math.min(index, MOST_COMPARED))
      const first = earlier.findIndex(({ when }) => covers(when, tactic.when))
      if (first < 0) return []
      const reason = `tactic ${first + 1} always applies first`
      // Two with the same condition would only change places.
      if (index >= MOST_COMPARED || covers(tactic.when, tactics[first].when)) return warn(reason)
      const reordered = tactics.toSpliced(index, 1).toSpliced(first, 0, tactic)
      return warn(reason, setting(`Move it above tactic ${first + 1}`, list, reordered))
    })
  })
}

/** Whether `wide` surely holds when `narrow` does, comparing them key by key. */
function implies(narrow: Condition, wide: Condition): boolean {
  return (Object.keys(wide) as (keyof Condition)[]).every((key) => {
    if (wide[key] === undefined) return true
    if (narrow[key] === undefined) return false
    switch (key) {
      case 'round':
        return narrow.round! >= wide.round!
      case 'healthAtMost':
      case 'heroWithin':
      case 'enemiesAtMost':
        return narrow[key]! <= wide[key]!
      case 'heroIn':
      case 'enemyIn':
        return narrow[key]!.every((id) => wide[key]!.includes(id))
      default:
        return tacticKey([narrow[key]]) === tacticKey([wide[key]])
    }
  })
}
