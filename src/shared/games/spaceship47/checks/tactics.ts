import { briefly } from '../../../base/text'
import { removing, setting, warning, type Problem } from '../../../format/problem'
import { implies, type Condition } from '../model/condition-kinds'
import { enemyHealth } from '../model/defaults'
import { changesIn } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import { effectsOf } from '../model/scripts'
import { MOST_COMPARED } from './outlook/conditions'
import type { Outlook } from './outlook/outlook'
import { whyNever } from './why-never'

/** Without an outlook, only tactics hidden by earlier ones are found. */
export function idleTactics(level: Level, outlook?: Outlook): Problem[] {
  const becomes = new Set(changesIn([{ then: effectsOf(level) }], 'type').map(({ type }) => type))
  return level.enemyTypes.flatMap((enemyType, type) => {
    const { name, tactics = [] } = enemyType
    // One who becomes this type keeps the health that it had.
    const healthAtMost = becomes.has(name) ? undefined : enemyHealth(enemyType, level.heroes.length)
    const given = { round: 1, healthAtMost }
    const covers = (wide: Condition = {}, narrow: Condition = {}) =>
      implies({ ...given, ...narrow }, wide) || implies(given, wide)
    const list = ['enemyTypes', type, 'tactics']

    return tactics.flatMap((tactic, index) => {
      const path = [...list, index]
      const warn = (reason: string, fix = removing('Remove the tactic', path)) => {
        const message = `Tactic ${index + 1} of ${briefly(name)} can never apply: ${reason}.`
        return warning('tactic-never-applies', message, path, { enemyType: name, tactic }, fix)
      }
      if (outlook && !outlook.happens(outlook.applies[type][index])) {
        return warn(whyNever(outlook, outlook.applies[type][index], tactic.when))
      }
      const earlier = tactics.slice(0, Math.min(index, MOST_COMPARED))
      const first = earlier.findIndex(({ when, chance }) => !chance && covers(when, tactic.when))
      if (first < 0) return []
      const reason = `tactic ${first + 1} always applies first`
      // Two with the same condition would only change places.
      const isAlike = !tactic.chance && covers(tactic.when, tactics[first].when)
      if (index >= MOST_COMPARED || isAlike) return warn(reason)
      const reordered = tactics.toSpliced(index, 1).toSpliced(first, 0, tactic)
      return warn(reason, setting(`Move it above tactic ${first + 1}`, list, reordered))
    })
  })
}
