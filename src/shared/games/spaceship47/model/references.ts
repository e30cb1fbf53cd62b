// The one list of everything in a level that names something else.
// Renaming, deleting, pasting and the check for missing references all go through it.
import { memoize } from '../../../base/memoize'
import { briefly, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import {
  catalogueOf,
  listReferences,
  respelt,
  type Holder,
  type Reference,
} from '../../../format/references'
import { canonical } from '../../../format/three-way'
import { linkKey } from '../../../map/letters'
import { mapReferences, namesOnMap, withCapitalIds } from '../../../map/references'
import { namedInCondition, type Condition } from './condition-kinds'
import { effectText, namedInEffect } from './effect-kinds'
import { moveKindOf, routeOf } from './move-kinds'
import { namedInObjective, objectiveText, type Objective } from './objective-kinds'
import type { EnemyType, IntendedMark, Level, LevelEvent, Tactic } from './schema'
import type { Named, NameKind } from './script-fields'
import { eventName } from './words'

export type Kind = NameKind | 'weapon' | 'enemyType' | 'attack' | 'tactic' | 'event'

type Ref = Reference<Kind>

function single(
  kind: Kind,
  name: string | undefined,
  path: Path,
  owner: string,
  holder: Holder,
): Ref[] {
  return name === undefined ? [] : [{ kind, name, path, owner, holder }]
}

/** `holder` goes with a name, or with the last of a list. */
function fromNames(named: Named[], path: Path, owner: string, holder: Holder): Ref[] {
  return named.flatMap(([kind, names, ...keys]) =>
    typeof names === 'string'
      ? single(kind, names, [...path, ...keys], owner, holder)
      : listReferences(kind, names, [...path, ...keys], owner, holder),
  )
}

export function references(level: Level): Ref[] {
  const placed = (list: 'allies' | 'enemies') =>
    level[list].flatMap(({ name, section }, index) =>
      single('section', section, [list, index, 'section'], name, {
        path: [list, index],
        label: name,
      }),
    )
  const armed = (list: 'heroes' | 'allies') =>
    level[list].flatMap(({ name, weapons }, index) =>
      listReferences(
        'weapon',
        weapons,
        [list, index, 'weapons'],
        `the weapon list of ${briefly(name)}`,
      ),
    )
  return [
    ...mapReferences(level.map),
    ...listReferences('section', level.start, ['start'], 'the Heroes’ start'),
    ...armed('heroes'),
    ...armed('allies'),
    ...placed('allies'),
    ...level.enemyTypes.flatMap(inTactics),
    ...placed('enemies'),
    ...level.enemies.flatMap(({ name, type }, index) =>
      single('enemyType', type, ['enemies', index, 'type'], name, {
        path: ['enemies', index],
        label: name,
      }),
    ),
    ...level.tasks.flatMap(({ name, section, when }, index) => {
      const [path, owner] = [['tasks', index], `the task ${quoted(briefly(name))}`]
      const condition = { path: [...path, 'when'], label: `the condition of ${owner}` }
      return [
        ...single('section', section, [...path, 'section'], owner, { path, label: owner }),
        ...inCondition(when, condition.path, owner, condition),
      ]
    }),
    ...level.objectives.flatMap(inObjective),
    ...level.events.flatMap((event, index) =>
      inEvent(event, ['events', index], `the event ${quoted(eventName(event, index))}`),
    ),
    ...(level.intended ?? []).flatMap(inMark),
  ]
}

/** A condition that can no longer be tested takes `holder` with it. */
function inCondition(
  when: Condition | undefined,
  path: Path,
  owner: string,
  holder: Holder,
): Ref[] {
  if (!when) return []
  const at = (...keys: Path) => [...path, ...keys]
  const part = (...keys: Path) => ({
    path: at(...keys),
    label: `part of the condition of ${owner}`,
  })
  return [
    ...fromNames(namedInCondition(when), path, owner, holder),
    ...(when.any ?? []).flatMap((each, index) =>
      inCondition(each, at('any', index), owner, { ...part('any', index), emptied: holder }),
    ),
    ...(when.all ?? []).flatMap((each, index) =>
      inCondition(each, at('all', index), owner, holder),
    ),
    ...inCondition(when.not, at('not'), owner, part('not')),
  ]
}

function inTactics({ name, tactics = [] }: EnemyType, type: number): Ref[] {
  return tactics.flatMap((tactic, index) =>
    inTactic(
      tactic,
      ['enemyTypes', type, 'tactics', index],
      `tactic ${index + 1} of ${briefly(name)}`,
      name,
    ),
  )
}

function inTactic(
  { when, move, attack }: Tactic,
  path: Path,
  owner: string,
  scope?: string,
): Ref[] {
  const route = { path: [...path, 'move'], label: `the move in ${owner}` }
  const choice = { path: [...path, 'attack'], label: `the choice of attack in ${owner}` }
  const sections = routeOf(move) ?? []
  return [
    ...inCondition(when, [...path, 'when'], owner, { path, label: owner }),
    ...fromNames([['section', sections, moveKindOf(move)]], route.path, owner, route),
    ...single('attack', attack, choice.path, owner, choice).map((it) => ({ ...it, scope })),
  ]
}

/** A mark goes whole when any part of its subject does. */
function inMark(mark: IntendedMark, index: number): Ref[] {
  const { section, sections, link, creature, enemyType, tactic, event, task, tracker } = mark
  const owner = 'a warning’s mark as intended'
  const at = (...keys: Path) => ['intended', index, ...keys]
  const holder = { path: at(), label: owner, emptied: { path: ['intended'], label: owner } }
  const one = (kind: Kind, name: string | undefined, key: string) =>
    single(kind, name, at(key), owner, holder)
  return [
    ...one('section', section, 'section'),
    ...listReferences('section', sections, at('sections'), owner),
    ...listReferences('section', link, at('link'), owner),
    ...one('link', link && linkKey(link), 'link'),
    ...one('creature', creature, 'creature'),
    ...one('enemyType', enemyType, 'enemyType'),
    ...one('tactic', tactic && canonical(tactic), 'tactic').map((it) => ({
      ...it,
      scope: enemyType,
    })),
    ...inTactic(tactic ?? {}, at('tactic'), owner, enemyType),
    ...one('event', event && canonical(event), 'event'),
    ...(event ? inEvent(event, at('event'), owner) : []),
    ...one('task', task, 'task'),
    ...one('tracker', tracker, 'tracker'),
  ].map((reference) => ({ ...reference, holder }))
}

function inObjective(objective: Objective, index: number): Ref[] {
  const path = ['objectives', index]
  const owner = `the objective ${quoted(objectiveText(objective))}`
  return fromNames(namedInObjective(objective), path, owner, { path, label: owner })
}

function inEvent(event: LevelEvent, path: Path, owner: string): Ref[] {
  const holder = { path, label: owner }
  return [
    ...inCondition(event.when, [...path, 'when'], owner, holder),
    ...event.then.flatMap((effect, place) => {
      const [at, label] = [[...path, 'then', place], `${quoted(effectText(effect))} from ${owner}`]
      return fromNames(namedInEffect(effect), at, owner, { path: at, label, emptied: holder })
    }),
  ]
}

/** Each type asks for its own attacks, so a search of the list would take quadratic time. */
const typesByName = memoize((types: EnemyType[]) => {
  const byName = new Map<string | undefined, EnemyType[]>()
  for (const type of types) if (!byName.get(type.name)?.push(type)) byName.set(type.name, [type])
  return byName
})

const typesCalled = ({ enemyTypes }: Level, name?: string) =>
  typesByName(enemyTypes).get(name) ?? []

/** The names that a reference of each kind may use. */
export function namesOf(level: Level, kind: Kind, scope?: string): string[] {
  const names = (...lists: { name: string }[][]) => lists.flat().map(({ name }) => name)
  switch (kind) {
    case 'section':
    case 'link':
      return namesOnMap(level.map, kind)
    case 'weapon':
      return names(level.weapons)
    case 'hero':
      return names(level.heroes, level.allies)
    case 'enemy':
      return names(level.enemies)
    case 'creature':
      return names(level.heroes, level.allies, level.enemies)
    case 'enemyType':
      return names(level.enemyTypes)
    case 'attack':
      return names(typesCalled(level, scope).flatMap(({ attacks = [] }) => attacks))
    case 'tactic':
      return typesCalled(level, scope).flatMap(({ tactics = [] }) => tactics.map(canonical))
    case 'event':
      return level.events.map(canonical)
    case 'task':
      return names(level.tasks)
    case 'tracker':
      return names(level.trackers)
  }
}

export const CATALOGUE = catalogueOf(references, namesOf)

/** A level with its ids and references spelt as they will be when its file is next opened. */
export const wellSpelt = (level: Level): Level => respelt(CATALOGUE, withCapitalIds(level))
