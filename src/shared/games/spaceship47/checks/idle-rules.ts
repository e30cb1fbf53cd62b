// Warnings about statuses, terrain, powers and routes that have no part to play.
import { groupBy, unique } from '../../../base/lists'
import { briefly, clipped, quoted } from '../../../base/text'
import { removing, setting, warning, type Fix, type Problem } from '../../../format/problem'
import type { Reference } from '../../../format/references'
import { likelyName } from '../../../level/name-problems'
import { damageTypeOf } from '../model/defaults'
import { changesIn } from '../model/effect-kinds'
import type { Kind } from '../model/references'
import type { Level, Status, Tactic } from '../model/schema'
import { effectsOf } from '../model/scripts'
import type { Outlook } from './outlook/outlook'

type Uses = readonly Reference<Kind>[]

/** Without an outlook, there is no telling whether a status can be gained. */
export function idleRules(level: Level, all: Uses, outlook?: Outlook): Problem[] {
  const uses = all.filter(({ path }) => path[0] !== 'intended')
  return [
    ...idleStatuses(level, uses, outlook),
    ...idleTerrain(level, uses),
    ...idlePowers(level, uses),
    ...idleRoutes(level),
  ]
}

const usesOf = (uses: Uses, ...kinds: Kind[]) =>
  groupBy(
    uses.filter(({ kind }) => kinds.includes(kind)),
    ({ name }) => name,
  )

const doesNothing = ({ resist, vulnerable, aimed, damage, noMove, noAction }: Status) =>
  ![resist, vulnerable, aimed, damage, noMove, noAction].some(Boolean)

function idleStatuses(level: Level, uses: Uses, outlook?: Outlook): Problem[] {
  const named = usesOf(uses, 'status')
  const blows = [...level.weapons, ...level.enemyTypes.flatMap(({ attacks = [] }) => attacks)]
  const dealt = new Set(blows.map(damageTypeOf))
  const spellings = unique(blows.flatMap(({ damageType }) => damageType?.trim() || []))

  return (level.statuses ?? []).flatMap((status, index) => {
    const [{ name, damageType = '' }, path] = [status, ['statuses', index]]
    const warn = (code: string, text: string, at = path, fix?: Fix) =>
      warning(code, `The status ${briefly(name)} ${text}.`, at, { status: name }, fix)
    if (!named.has(name)) {
      const fix = removing('Remove the status', path)
      return warn(
        'idle-status',
        'is not used: no one starts with it, and nothing gives it',
        path,
        fix,
      )
    }
    const isTested = named.get(name)!.some((it) => it.path.at(-1) === 'name')
    if (isTested && outlook && !outlook.happens(outlook.facts.gained(name)))
      return warn('status-never-gained', 'is asked for by a condition, but no one can ever gain it')
    if (!isTested && doesNothing(status))
      return warn('idle-status', 'does nothing, and no condition asks for it')

    const type = damageTypeOf(status)
    if (!type || dealt.has(type) || !(status.resist || status.vulnerable)) return []
    const [at, meant] = [[...path, 'damageType'], likelyName(damageType, spellings)]
    const text = `counts only against ${quoted(briefly(damageType))} damage, which no weapon or attack deals`
    const fix = meant ? setting(`Change it to ${quoted(clipped(meant, 30))}`, at, meant) : undefined
    return warn('damage-type-never-dealt', text, at, fix)
  })
}

function idleTerrain({ terrain = [] }: Level, uses: Uses): Problem[] {
  const named = usesOf(uses, 'terrain')
  return terrain.flatMap(({ name, sections = [] }, index) => {
    if (sections.length > 0 || named.get(name)?.some(({ path }) => path.at(-1) === 'place'))
      return []
    const path = ['terrain', index]
    const message = `The terrain ${briefly(name)} is on no section, and nothing places it.`
    const fix = named.has(name) ? undefined : removing('Remove the terrain', path)
    return warning('idle-terrain', message, path, { terrain: name }, fix)
  })
}

function idlePowers({ powers = [] }: Level, uses: Uses): Problem[] {
  const named = usesOf(uses, 'power', 'equipment')
  return powers.flatMap(({ name, roll, then, critical = [] }, index) => {
    const path = ['powers', index]
    const warn = (code: string, text: string, at = path, fix?: Fix) =>
      warning(code, `The power ${briefly(name)} ${text}.`, at, { equipment: name }, fix)
    if (!named.has(name)) {
      const fix = removing('Remove the power', path)
      return warn('idle-power', 'is not used: no Hero has it, and nothing gives it', path, fix)
    }
    if (!roll && critical.length > 0) {
      const at = [...path, 'critical']
      const text = 'has effects for a critical, but no roll'
      return warn('critical-without-roll', text, at, removing('Remove those effects', at))
    }
    return then.length + critical.length === 0 ? warn('idle-power', 'has no effect') : []
  })
}

/** One guard may stand still while the others of its type patrol, so that gets no warning. */
function idleRoutes(level: Level): Problem[] {
  const { enemyTypes, enemies } = level
  const becomes = new Set(changesIn([{ then: effectsOf(level) }], 'type').map(({ type }) => type))
  const placed = new Set(enemies.map(({ type }) => type))
  const routed = new Set(enemies.flatMap(({ type, route }) => (route?.length ? type : [])))
  const patrolling = new Set(
    enemyTypes.flatMap(({ name, tactics }) => (tactics?.some(isOwnPatrol) ? name : [])),
  )
  const canBecomeOne = [...becomes].some((type) => patrolling.has(type))

  const routeless = enemyTypes.flatMap(({ name, tactics = [] }, type) => {
    const index = tactics.findIndex(isOwnPatrol)
    const hasNone = becomes.has(name) ? routed.size === 0 : placed.has(name) && !routed.has(name)
    if (index < 0 || !hasNone) return []
    const message = `Tactic ${index + 1} of ${briefly(name)} patrols each enemy’s own route, but none has one, so they hold.`
    const path = ['enemyTypes', type, 'tactics', index, 'move']
    return warning('patrol-without-route', message, path, { enemyType: name })
  })
  const unwalked = enemies.flatMap(({ name, type, route }, index) => {
    if (!route?.length || patrolling.has(type) || canBecomeOne) return []
    const path = ['enemies', index, 'route']
    const message = `${briefly(name)} has a route, but no tactic of ${briefly(type)} patrols it.`
    return warning(
      'idle-route',
      message,
      path,
      { creature: name },
      removing('Remove the route', path),
    )
  })
  return [...routeless, ...unwalked]
}

const isOwnPatrol = ({ move }: Tactic) => move === 'patrol'
