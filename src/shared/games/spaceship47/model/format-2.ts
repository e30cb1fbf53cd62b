// A level is written as format 1 for as long as it uses nothing that format 2 added.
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

export function formatOf(level: Level): Format {
  const { map, weapons, heroes, allies, enemyTypes, enemies, tasks, events, objectives } = level
  const tactics = enemyTypes.flatMap(({ tactics = [] }) => tactics)
  const isNew =
    usesAny([level], 'statuses', 'terrain', 'powers') ||
    usesAny(map.links, 'blocksSight') ||
    usesAny(weapons, 'damageType', 'onHit', 'onUse') ||
    usesAny([...heroes, ...allies], 'statuses', 'powers') ||
    enemyTypes.some((it) => isUsed(it.statuses) || usesAny(it.attacks, 'damageType', 'onHit')) ||
    usesAny(tactics, 'chance', 'then') ||
    tactics.some(({ move }) => move === 'patrol' || moveKindOf(move) === 'hunt') ||
    usesAny(enemies, 'route') ||
    usesAny(tasks, 'repeat', 'then', 'onFailure') ||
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
