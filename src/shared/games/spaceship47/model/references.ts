// The one list of everything in a level that names something else.
// Renaming, deleting, pasting and the check for missing references all go through it.
import { groupBy } from '../../../base/lists'
import { memoize } from '../../../base/memoize'
import { briefly, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import {
  catalogueOf,
  listReferences,
  respelt,
  single,
  type Holder,
  type Reference,
} from '../../../format/references'
import { canonical } from '../../../format/three-way'
import { linkKey } from '../../../map/letters'
import { mapReferences, namesOnMap, withCapitalIds } from '../../../map/references'
import { namedInCondition, type Condition } from './condition-kinds'
import {
  conditionWithin,
  effectText,
  listsWithin,
  namedInEffect,
  type Effect,
} from './effect-kinds'
import { moveKindOf, quarryOf, routeOf } from './move-kinds'
import { namedInObjective, objectiveText, type Objective } from './objective-kinds'
import type { EnemyType, IntendedMark, Level, LevelEvent, Tactic } from './schema'
import type { Named, NameKind } from './script-fields'
import { scriptsOf } from './scripts'
import type { Self } from './whom'
import { withoutWording } from './wording'
import { eventName } from './words'

export type Kind = NameKind | 'weapon' | 'power' | 'attack' | 'tactic' | 'event'

type Ref = Reference<Kind>

/** `holder` goes with a name, or with the last of a list. */
function fromNames(named: Named[], path: Path, owner: string, holder: Holder): Ref[] {
  return named.flatMap<Ref>(([kind, names, ...keys]) =>
    typeof names === 'string'
      ? { kind, name: names, path: [...path, ...keys], owner, holder }
      : listReferences(kind, names, [...path, ...keys], owner, holder),
  )
}

export function references(level: Level): Ref[] {
  const placed = (list: 'allies' | 'enemies') =>
    level[list].flatMap(({ name, section }, index) =>
      single('section', section, [list, index, 'section'], { path: [list, index], label: name }),
    )
  const armed = (list: 'heroes' | 'allies') =>
    level[list].flatMap(({ name, weapons, powers, statuses }, at) => [
      ...listReferences(
        'weapon',
        weapons,
        [list, at, 'weapons'],
        `the weapon list of ${briefly(name)}`,
      ),
      ...listReferences('power', powers, [list, at, 'powers'], `the powers of ${briefly(name)}`),
      ...listReferences(
        'status',
        statuses,
        [list, at, 'statuses'],
        `the statuses of ${briefly(name)}`,
      ),
    ])
  return [
    ...mapReferences(level.map),
    ...listReferences('section', level.start, ['start'], 'the Heroes’ start'),
    ...(level.terrain ?? []).flatMap(({ name, sections }, at) =>
      listReferences(
        'section',
        sections,
        ['terrain', at, 'sections'],
        `the terrain ${briefly(name)}`,
      ),
    ),
    ...armed('heroes'),
    ...armed('allies'),
    ...placed('allies'),
    ...level.enemyTypes.flatMap(inTactics),
    ...level.enemyTypes.flatMap(({ name, statuses }, at) =>
      listReferences(
        'status',
        statuses,
        ['enemyTypes', at, 'statuses'],
        `the statuses of ${briefly(name)}`,
      ),
    ),
    ...placed('enemies'),
    ...level.enemies.flatMap(({ name, route }, at) =>
      listReferences('section', route, ['enemies', at, 'route'], `the route of ${briefly(name)}`),
    ),
    ...level.enemies.flatMap(({ name, type }, at) =>
      single('enemyType', type, ['enemies', at, 'type'], { path: ['enemies', at], label: name }),
    ),
    ...level.tasks.flatMap(({ name, section, when }, index) => {
      const [path, owner] = [['tasks', index], `the task ${quoted(briefly(name))}`]
      const condition = { path: [...path, 'when'], label: `the condition of ${owner}` }
      return [
        ...single('section', section, [...path, 'section'], { path, label: owner }),
        ...inCondition(when, condition.path, owner, condition),
      ]
    }),
    ...level.objectives.flatMap(inObjective),
    ...level.events.flatMap((event, index) =>
      inEvent(event, ['events', index], `the event ${quoted(eventName(event, index))}`),
    ),
    ...scriptsOf(level).flatMap(({ source, effects, path, owner, self }) =>
      source.kind === 'event' ? [] : inEffects(effects, path, owner, self),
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
  return tactics.flatMap((tactic, index) => {
    const owner = `tactic ${index + 1} of ${briefly(name)}`
    return inTactic(tactic, ['enemyTypes', type, 'tactics', index], owner, name)
  })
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
    ...fromNames(
      [[quarryOf(move) === undefined ? 'section' : 'hero', sections, moveKindOf(move)]],
      route.path,
      owner,
      route,
    ),
    ...single('attack', attack, choice.path, choice).map((it) => ({ ...it, owner, scope })),
  ]
}

/** A mark goes whole when any part of its subject does. */
function inMark(mark: IntendedMark, index: number): Ref[] {
  const { section, sections, link, creature, enemyType, tactic, event } = mark
  const owner = 'a warning’s mark as intended'
  const at = (...keys: Path) => ['intended', index, ...keys]
  const holder = { path: at(), label: owner, emptied: { path: ['intended'], label: owner } }
  const one = (kind: Kind, name: string | undefined) => single(kind, name, at(kind), holder)
  return [
    ...one('section', section),
    ...listReferences('section', sections, at('sections'), owner),
    ...listReferences('section', link, at('link'), owner),
    ...one('link', link && linkKey(link)),
    ...one('creature', creature),
    ...one('enemyType', enemyType),
    ...one('tactic', tactic && canonical(tactic)).map((it) => ({ ...it, scope: enemyType })),
    ...inTactic(tactic ?? {}, at('tactic'), owner, enemyType),
    ...inEffects(tactic?.then ?? [], at('tactic', 'then'), owner),
    ...one('event', event && canonical(event)),
    ...(event ? inEvent(event, at('event'), owner) : []),
    ...(['task', 'tracker', 'status', 'terrain', 'equipment'] as const).flatMap((kind) =>
      one(kind, mark[kind]),
    ),
  ].map((reference) => ({ ...reference, holder }))
}

function inObjective(objective: Objective, index: number): Ref[] {
  const path = ['objectives', index]
  const owner = `the objective ${quoted(objectiveText(objective))}`
  const holder = { path, label: owner }
  return [
    ...fromNames(namedInObjective(objective), path, owner, holder),
    ...(objective.kind === 'when'
      ? inCondition(objective.when, [...path, 'when'], owner, holder)
      : []),
  ]
}

function inEvent(event: LevelEvent, path: Path, owner: string): Ref[] {
  const holder = { path, label: owner }
  return [
    ...inCondition(event.when, [...path, 'when'], owner, holder),
    ...inEffects(event.then, [...path, 'then'], owner, 'it', holder),
  ]
}

/** `emptied` goes with the last of them. */
function inEffects(
  effects: Effect[],
  path: Path,
  owner: string,
  self?: Self,
  emptied?: Holder,
): Ref[] {
  return effects.flatMap((effect, place) => {
    const at = [...path, place]
    const holder = { path: at, label: `${quoted(effectText(effect, self))} from ${owner}`, emptied }
    const when = conditionWithin(effect)
    return [
      ...fromNames(namedInEffect(effect), at, owner, holder),
      ...inCondition(when, [...at, 'if'], owner, holder),
      // A row of a table may be empty.
      ...listsWithin(effect).flatMap(([list, ...keys]) =>
        inEffects(list, [...at, ...keys], owner, self, when && holder),
      ),
    ]
  })
}

/** Each type asks for its own attacks, so a search of the list would take quadratic time. */
const typesByName = memoize((types: EnemyType[]) =>
  groupBy(types, ({ name }): string | undefined => name),
)

const likenessOf = (entry: Tactic | LevelEvent) => canonical(withoutWording(entry))

/** The lists of a level that hold each kind of named thing. */
export const LISTS = {
  weapon: ['weapons'],
  power: ['powers'],
  equipment: ['weapons', 'powers'],
  status: ['statuses'],
  terrain: ['terrain'],
  hero: ['heroes', 'allies'],
  enemy: ['enemies'],
  creature: ['heroes', 'allies', 'enemies'],
  enemyType: ['enemyTypes'],
  task: ['tasks'],
  tracker: ['trackers'],
} as const

/** The names that a reference of each kind may use. */
export function namesOf(level: Level, kind: Kind, scope?: string): string[] {
  if (kind === 'section' || kind === 'link') return namesOnMap(level.map, kind)
  if (kind === 'event') return level.events.map(likenessOf)
  if (kind !== 'attack' && kind !== 'tactic')
    return LISTS[kind].flatMap((list) => (level[list] ?? []).map(({ name }) => name))
  return (typesByName(level.enemyTypes).get(scope) ?? []).flatMap(
    ({ attacks = [], tactics = [] }) =>
      kind === 'attack' ? attacks.map(({ name }) => name) : tactics.map(likenessOf),
  )
}

export const CATALOGUE = catalogueOf(references, namesOf)

/** A level with its ids and references spelt as they will be when its file is next opened. */
export const wellSpelt = (level: Level): Level => respelt(CATALOGUE, withCapitalIds(level))
