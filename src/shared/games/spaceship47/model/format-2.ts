// A level is written as format 1 for as long as it uses nothing that format 2 added.
import { produce } from 'immer'
import type { Format } from '../../../format/validate'
import type { Condition } from './condition-kinds'
import { effectKindOf, type Effect, type EffectKind } from './effect-kinds'
import type { SavedGame } from './game-schema'
import { moveKindOf } from './move-kinds'
import type { Level } from './schema'
import type { Whom } from './whom'

const FIRST_EFFECTS: EffectKind[] = [
  'say',
  'spawn',
  'remove',
  'link',
  'damage',
  'heal',
  'tracker',
  'lose',
]

const isUsed = (value: unknown) => (Array.isArray(value) ? value.length > 0 : !!value)
const usesAny = <Entry>(entries: readonly Entry[] = [], ...keys: (keyof Entry)[]) =>
  entries.some((entry) => keys.some((key) => isUsed(entry[key])))

function isNewCondition(when: Condition | undefined): boolean {
  if (!when) return false
  const { status, terrain, seesHero, any = [], all = [], not } = when
  return (
    !!status || !!terrain || seesHero !== undefined || [...any, ...all, not].some(isNewCondition)
  )
}

function isNewEffect(effect: Effect): boolean {
  const kind = effectKindOf(effect)
  if (kind !== 'damage' && kind !== 'heal') return !FIRST_EFFECTS.includes(kind)
  const { on, sections } = effect as Whom
  return !!on || !Array.isArray(sections)
}

/** The fields that format 2 added, which mean nothing while they are empty or false, and what may have each. */
function newFieldsOf(level: Level): { entries: readonly object[]; keys: string[] }[] {
  const { map, weapons, heroes, allies, enemyTypes, enemies, tasks } = level
  const of = <Entry extends object>(
    entries: readonly Entry[],
    ...keys: (keyof Entry & string)[]
  ) => ({ entries, keys })
  return [
    of(level.terrain ?? [], 'sections'),
    of([level], 'statuses', 'terrain', 'powers'),
    of(map.links, 'blocksSight'),
    of(weapons, 'damageType', 'onHit', 'onUse'),
    of([...heroes, ...allies], 'statuses', 'powers'),
    of(enemyTypes, 'statuses'),
    of(
      enemyTypes.flatMap(({ attacks = [] }) => attacks),
      'damageType',
      'onHit',
    ),
    of(
      enemyTypes.flatMap(({ tactics = [] }) => tactics),
      'chance',
      'then',
    ),
    of(enemies, 'route'),
    of(tasks, 'repeat', 'then', 'onFailure'),
  ]
}

/** Without the new lists that an edit has emptied, so that no trace of them is left in a format 1 file. */
export function withoutEmptyLists(level: Level): Level {
  const emptyIn = (it: Level) =>
    newFieldsOf(it).flatMap(({ entries, keys }) =>
      (entries as Record<string, unknown>[]).flatMap((entry) =>
        keys
          .filter((key) => Array.isArray(entry[key]) && !isUsed(entry[key]))
          .map((key) => ({ entry, key })),
      ),
    )
  if (emptyIn(level).length === 0) return level
  return produce(level, (draft) => {
    for (const { entry, key } of emptyIn(draft)) delete entry[key]
  })
}

export function formatOf(level: Level): Format {
  const { enemyTypes, tasks, events, objectives } = level
  const tactics = enemyTypes.flatMap(({ tactics = [] }) => tactics)
  const isNew =
    newFieldsOf(level).some(({ entries, keys }) =>
      usesAny(entries as Record<string, unknown>[], ...keys),
    ) ||
    tactics.some(({ move }) => move === 'patrol' || moveKindOf(move) === 'hunt') ||
    events.some(({ delay, every = 1, then }) => delay || every > 1 || then.some(isNewEffect)) ||
    objectives.some(({ kind, bonus }) => bonus || kind === 'when') ||
    [...tactics, ...tasks, ...events].some(({ when }) => isNewCondition(when))
  return isNew ? 2 : 1
}

export function gameFormatOf({ actions, rolls, level }: SavedGame): Format {
  const isNew = actions.some((it) =>
    it.do === 'arrange'
      ? isUsed(it.terrain) || usesAny(it.creatures, 'statuses')
      : ['pass', 'power', 'clear'].includes(it.do),
  )
  return isNew || isUsed(rolls) ? 2 : level ? formatOf(level) : 1
}
