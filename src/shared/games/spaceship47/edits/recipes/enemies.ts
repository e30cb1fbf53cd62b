// Recipes that change how one enemy behaves. It gets a type of its own, so that others are unchanged.
import { RANGES } from '../../../../base/limits'
import { listedBriefly, quoted } from '../../../../base/text'
import { append, setField } from '../../../../format/edits'
import { canonical } from '../../../../format/three-way'
import { compileBoard } from '../../../../map/board'
import { NO_ROUTE, Routes } from '../../../../map/routes'
import { travelOf } from '../../drawing/patrols'
import { thresholdsIn, type Clauses } from '../../model/condition-kinds'
import { enemyHealth } from '../../model/defaults'
import { changesOf } from '../../model/effect-kinds'
import { ENEMY_TYPES } from '../../model/presets'
import { references } from '../../model/references'
import type { EnemyType, Level, Tactic } from '../../model/schema'
import { effectsOf } from '../../model/scripts'
import { alwaysApplies } from '../../model/words'
import { addEnemyType, nameFor } from '../add'
import { stemOf } from '../creatures'
import { addEvent, enemyCalled, enemyPath, lastOf, typeCalled, type Recipe } from './recipe'

const ADJECTIVES = ['Patrolling', 'Watchful', 'Enraged', 'Lurking', 'Incoming'] as const
type Adjective = (typeof ADJECTIVES)[number]

const isVariant = (name: string) => ADJECTIVES.some((it) => name.startsWith(`${it} `))

/** Adds a changed copy of a type, as a “Watchful Sniper”, unless an earlier recipe has made the same. */
export function withVariant(level: Level, adjective: Adjective, type: EnemyType) {
  const rules = (it: EnemyType) => canonical({ ...it, name: undefined })
  const isSame = (it: EnemyType) =>
    it.name.includes(adjective) &&
    stemOf(it.name) === stemOf(type.name) &&
    rules(it) === rules(type)
  const next = level.enemyTypes.some(isSame)
    ? level
    : addEnemyType(level, { ...type, name: `${adjective} ${type.name}` })
  return { level: next, name: next.enemyTypes.find(isSame)!.name }
}

export const typeOf = (level: Level, enemy: string): EnemyType =>
  typeCalled(level, enemyCalled(level, enemy).type)!

export const isCalledInWaves = (level: Level, type: string): boolean =>
  changesOf(effectsOf(level)).some((it) => it.kind === 'wave' && it.type === type)

/** A wave's spare figures are all alike, and one of another type would never be called. */
export function canChange(level: Level, name: string): boolean {
  const { type, reserve } = enemyCalled(level, name)
  return !!typeCalled(level, type) && !(reserve && isCalledInWaves(level, type))
}

export function retyped(
  before: Level,
  enemy: string,
  adjective: Adjective,
  type: EnemyType,
): Level {
  const old = typeOf(before, enemy)
  const { level: added, name } = withVariant(before, adjective, type)
  const level = setField(added, [...enemyPath(added, enemy), 'type'], name)
  // The palette still offers a preset, but the designer's own type must stay.
  const isPreset = ENEMY_TYPES.some((it) => canonical(it) === canonical(old))
  const isLeftOver =
    (isPreset || isVariant(type.name)) &&
    !references(level).some((it) => it.kind === 'enemyType' && it.name === type.name)
  const kept = level.enemyTypes.filter((it) => it.name !== type.name)
  return isLeftOver ? { ...level, enemyTypes: kept } : level
}

const typePath = (level: Level, enemy: string) => [
  'enemyTypes',
  level.enemyTypes.indexOf(typeOf(level, enemy)),
]

export const patrol: Recipe = {
  label: 'Patrol',
  note: 'Walks a route until it sees a Hero',
  on: 'enemy',
  suits: canChange,
  ask(level, name) {
    const { section, route } = enemyCalled(level, name)
    // It may be meant to walk through a door, once that is open.
    const links = level.map.links.map((it) =>
      it.state === 'closed' ? { ...it, state: undefined } : it,
    )
    const routes = new Routes(compileBoard({ ...level.map, links }))
    const last = route?.at(-1) ?? section
    const [from, travel] = [routes.board.indexOf.get(last) ?? -1, travelOf(typeOf(level, name))]
    const isOnRound = (at: number) =>
      from >= 0 &&
      Math.max(routes.distances(from, travel)[at], routes.distancesTo(from, travel)[at]) < NO_ROUTE
    return {
      text: `Where does ${name} walk to${route?.length ? ' next' : ''}?`,
      answers: routes.board.ids.filter((_, at) => at !== from && isOnRound(at)),
      refusal: (id) =>
        id === last
          ? `${name} sets out from ${id}. Choose another section.`
          : `${name} could not walk from ${last} to ${id} and back.`,
    }
  },
  make(before, { ids: [name], answer }) {
    const [{ section, route = [] }, type] = [enemyCalled(before, name), typeOf(before, name)]
    const { tactics = [] } = type
    const stops = [...(route.length > 0 ? route : [section]), answer]
    let level = setField(before, [...enemyPath(before, name), 'route'], stops)
    if (!tactics.some(({ move }) => move === 'patrol')) {
      const walk: Tactic = { when: { seesHero: false }, move: 'patrol' }
      const usual = tactics.findIndex(alwaysApplies)
      const changed = tactics.toSpliced(usual < 0 ? tactics.length : usual, 0, walk)
      level = retyped(level, name, 'Patrolling', { ...type, tactics: changed })
    }
    return {
      level,
      news: `${name} patrols ${stops.join(', ')}. Its form has the route, and the Enemies tab has its tactics.`,
      path: typePath(level, name),
    }
  },
}

/** The least value of an alarm that an event waits for. One that rises by itself is a clock. */
export function alarmOf({ trackers, events }: Level): Clauses['tracker'] | undefined {
  const isAlarm = (name: string) =>
    /alarm/i.test(name) && trackers.some((it) => it.name === name && !it.perRound)
  return events
    .flatMap(({ when }) => thresholdsIn(when))
    .filter(({ name, atLeast }) => isAlarm(name) && atLeast > 0)
    .sort((a, b) => a.atLeast - b.atLeast)
    .at(0)
}

function withAlarm(level: Level): Level {
  if (alarmOf(level)) return level
  const unused = level.trackers.find(({ name, perRound }) => name === 'Alarm' && !perRound)
  const name = unused?.name ?? nameFor(level, 'tracker', 'Alarm')
  return addEvent(unused ? level : append(level, ['trackers'], { name }), {
    name: 'The alarm sounds',
    when: { tracker: { name, atLeast: Math.min(2, unused?.limit ?? 2) } },
    then: [{ say: 'Sirens wail. They know that you are here.' }],
  })
}

const watches = (level: Level, enemy: string) =>
  (typeOf(level, enemy).tactics ?? []).some(
    ({ when, then = [] }) => when?.seesHero && changesOf(then).some((it) => it.kind === 'tracker'),
  )

export const raisesAlarm: Recipe = {
  label: 'Raises the Alarm',
  note: 'Calls for help on seeing a Hero',
  on: 'enemy',
  takesMany: true,
  suits: (level, name) => canChange(level, name) && !watches(level, name),
  make(before, { ids }) {
    const tracker = alarmOf(withAlarm(before))!
    const shout: Tactic = {
      when: { seesHero: true, not: { tracker } },
      move: 'hold',
      target: 'none',
      then: [{ tracker: tracker.name, add: 1 }],
    }
    const level = ids.reduce((next, name) => {
      const type = typeOf(next, name)
      return retyped(next, name, 'Watchful', { ...type, tactics: [shout, ...(type.tactics ?? [])] })
    }, withAlarm(before))
    return {
      level,
      news: `On seeing a Hero, ${listedBriefly(ids)} will spend a turn raising ${tracker.name} by 1. At ${tracker.atLeast} it sounds, and an ambush or waves can wait for that. The tactic is on the Enemies tab.`,
      path: typePath(level, ids[0]),
    }
  },
}

const raised = (value: number, { max }: { max: number }) => Math.min(max, value + 1)

export const secondPhase: Recipe = {
  label: 'Second Phase',
  note: 'Hits harder once it is wounded',
  on: 'enemy',
  suits: (level, name) =>
    canChange(level, name) &&
    enemyHealth(typeOf(level, name), 1) > 1 &&
    !changesOf(effectsOf(level)).some((it) => it.kind === 'type' && `${it.whom.on}` === name),
  make(before, { ids: [name] }) {
    const type = typeOf(before, name)
    // Against the smallest party it has less health, and must not start in its second phase.
    const half = Math.floor(enemyHealth(type, Math.max(1, before.heroes.length)) / 2)
    const healthAtMost = Math.min(half, enemyHealth(type, 1) - 1)
    const { statuses, ...card } = type
    const attacks = type.attacks?.map((it) => ({
      ...it,
      strength: raised(it.strength, RANGES.dice),
      damage: raised(it.damage, RANGES.amount),
    }))
    const enraged = withVariant(before, 'Enraged', { ...card, ...(attacks && { attacks }) })
    const level = addEvent(enraged.level, {
      name: `Second phase of ${name}`,
      when: { wounded: { name, healthAtMost }, not: { defeated: name } },
      then: [{ become: enraged.name, on: [name] }],
    })
    return {
      level,
      news: `At health ${healthAtMost}, ${name} becomes ${quoted(enraged.name)}, which hits harder. The event is on the Mission tab, and the type on the Enemies tab.`,
      path: lastOf(level, 'events'),
    }
  },
}
