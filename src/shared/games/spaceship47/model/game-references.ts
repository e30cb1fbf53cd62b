// Everything in a saved game that names something in its level.
import { RESULTS } from '../../../base/dice/roll'
import type { Path } from '../../../format/path'
import { mentionsIn, type Glossary, type Mention } from '../../../format/references'
import { LETTER_PATTERN } from '../../../map/letters'
import type { Action, SavedGame } from './game-schema'
import { namesOf, type Kind as LevelKind } from './references'
import type { Level } from './schema'
import { aimTraitsOf } from './weapon-kinds'
import { eventName } from './words'

type Kind = LevelKind | 'event' | 'roll'
type Played = Pick<SavedGame, 'heroes' | 'actions'>

function inAction(action: Action, index: number, aims: Map<string, Kind>): Mention<Kind>[] {
  const of = (kind: Kind, named: string | string[] | undefined, ...keys: Path) =>
    mentionsIn(kind, named, ['actions', index, ...keys])
  // An entry that could be a section's id is where a grenade lands, or terrain spreads.
  const rolls = (action.rolls ?? []).flatMap((entry, at) =>
    of(LETTER_PATTERN.test(entry.trim()) ? 'section' : 'roll', entry, 'rolls', at),
  )
  if (action.do === 'end-phase') return rolls
  if (action.do === 'arrange') {
    return [
      ...(action.creatures ?? []).flatMap(({ name, section }, place) => [
        ...of('creature', name, 'creatures', place, 'name'),
        ...of('section', section, 'creatures', place, 'section'),
      ]),
      ...(action.creatures ?? []).flatMap(({ statuses = [] }, place) =>
        statuses.flatMap(({ name }, at) =>
          of('status', name, 'creatures', place, 'statuses', at, 'name'),
        ),
      ),
      ...(action.terrain ?? []).flatMap(({ name, sections }, place) => [
        ...of('terrain', name, 'terrain', place, 'name'),
        ...of('section', sections, 'terrain', place, 'sections'),
      ]),
      ...(action.trackers ?? []).flatMap(({ name }, place) =>
        of('tracker', name, 'trackers', place, 'name'),
      ),
      ...of('task', action.done, 'done'),
      ...of('event', action.fired, 'fired'),
    ]
  }
  const common = [...rolls, ...of('hero', action.hero, 'hero')]
  if (action.do === 'pass') return common
  if (action.do === 'move') return [...common, ...of('section', action.to, 'to')]
  if (action.do === 'task') return [...common, ...of('task', action.task, 'task')]
  if (action.do === 'clear')
    return [
      ...common,
      ...of('terrain', action.terrain, 'terrain'),
      ...of('section', action.section, 'section'),
    ]
  const [key, name] =
    action.do === 'power'
      ? (['power', action.power] as const)
      : (['weapon', action.weapon] as const)
  const aim = aims.get(name)
  const target = aim ? of(aim, action.target, 'target') : []
  return [...common, ...of(key, name, key), ...target]
}

export function glossaryOf(level: Level): Glossary<Played, Kind> {
  const aims = new Map<string, Kind>(
    level.weapons.map(({ name, kind }) => [name, aimTraitsOf(kind).names]),
  )
  for (const { name, aim = 'self' } of level.powers ?? [])
    if (aim !== 'self') aims.set(name, aim === 'section' ? 'section' : 'creature')
  const references = ({ heroes, actions }: Played) => [
    ...mentionsIn('hero', heroes, ['heroes']),
    ...actions.flatMap((action, index) => inAction(action, index, aims)),
  ]
  const names = (_: Played, kind: Kind) => {
    if (kind === 'roll') return [...RESULTS]
    return kind === 'event' ? level.events.map(eventName) : namesOf(level, kind)
  }
  return { references, names }
}
