// Secret events, hidden trackers, and whatever would give them away, for a page of their own.
import { quoted } from '../../../base/text'
import { term, plain, type Entry, type Topic } from '../../../print/content'
import type { PrintOptions } from '../../../print/options'
import type { Tokens } from '../drawing/tokens'
import { changesIn, effectText } from '../model/effect-kinds'
import { isHiddenEvent } from '../model/hidden-trackers'
import { references, type Kind } from '../model/references'
import type { Level, LevelEvent, Tracker } from '../model/schema'
import { eventName } from '../model/words'
import { enemyCards, heroCard, weaponsCarried } from './creatures'
import { eventEntry, weaponEntry } from './topics'
import { trackerEntry } from './trackers'

const keyOf = (kind: Kind, name: string) =>
  `${kind === 'hero' || kind === 'enemy' ? 'creature' : kind} ${name}`

/** The level as the players know it, with its secret events apart. */
export const withoutSecrets = (level: Level): Level =>
  without(level, (event) => event.secret || isHiddenEvent(event, level))

/** Hidden trackers are apart even where secret events are not. */
export const withoutHidden = (level: Level): Level =>
  without(level, (event) => isHiddenEvent(event, level))

/** It has no hidden tracker, none of those events, nor a reserve or counter that only they name. */
function without(level: Level, isApart: (event: LevelEvent) => boolean): Level {
  if (!level.events.some(isApart) && !level.trackers.some(({ hidden }) => hidden)) return level
  const events = level.events.filter((event) => !isApart(event))
  const namedWith = (events: Level['events']) =>
    new Set(references({ ...level, events, intended: [] }).map((it) => keyOf(it.kind, it.name)))
  const [known, all] = [namedWith(events), namedWith(level.events)]
  const isSecret = (kind: Kind, name: string) =>
    all.has(keyOf(kind, name)) && !known.has(keyOf(kind, name))
  const isKnown = ({ name, reserve }: { name: string; reserve?: boolean }) =>
    !reserve || !isSecret('creature', name)
  return {
    ...level,
    events,
    allies: level.allies.filter(isKnown),
    enemies: level.enemies.filter(isKnown),
    trackers: level.trackers.filter(
      ({ name, limit, hidden }) => !hidden && (limit || !isSecret('tracker', name)),
    ),
  }
}

const missing = <Item>(all: readonly Item[], known: readonly Item[]) =>
  all.filter((item) => !known.includes(item))

/** A secret reserve still needs its pieces, which are printed among the rest. */
export function spoilerWarnings(level: Level, known: Level, { tokens, heroCards }: PrintOptions) {
  const hides = (side: 'allies' | 'enemies') => level[side].length > known[side].length
  return (tokens && hides('enemies')) || ((tokens || heroCards) && hides('allies'))
    ? ['The cut-outs include secret reserves. Have the player who keeps the secrets cut them out.']
    : []
}

/** What the players' own events do to a hidden tracker, which their page leaves out. */
const openChanges = ({ name }: Tracker, { events }: Level): Entry =>
  events.flatMap((event, index) =>
    changesIn([event], 'tracker').flatMap(({ tracker, add }) =>
      tracker === name
        ? plain(`With ${quoted(eventName(event, index))}, ${effectText({ tracker, add })}.`)
        : [],
    ),
  )

/** All that `known` leaves out of the level. */
export function secretTopics(level: Level, known: Level, tokens: Tokens): Topic[] {
  if (known === level) return []
  const events = missing(level.events, known.events).map((event, index) => ({
    ...event,
    secret: false,
    name: event.name?.trim() || `Secret ${index + 1}`,
  }))
  // Each event has the name that the sheet gives it.
  const asPrinted = { ...level, events: [...known.events, ...events] }
  const trackers = missing(level.trackers, known.trackers).map((tracker) => [
    ...trackerEntry(tracker, asPrinted),
    ...openChanges(tracker, known),
  ])

  const enemies = missing(level.enemies, known.enemies)
  const turns = enemies.map((enemy) => {
    const before = level.enemies[level.enemies.indexOf(enemy) - 1]
    return term(enemy.name, `takes its turn ${before ? `after ${before.name}` : 'first'}.`)
  })
  const weapons = missing(weaponsCarried(level), weaponsCarried(known))
  const advised = (advice: string, entries: Entry[]) =>
    entries.length > 0 ? [plain(advice), ...entries] : []
  return [
    {
      heading: 'Secret events',
      entries: advised(
        'For one player only. Watch for each of these, and tell the others when it happens.',
        events.map(eventEntry),
      ),
    },
    {
      heading: 'Hidden trackers',
      entries: advised(
        'Keep the count out of sight, and tell the others only what it causes.',
        trackers,
      ),
    },
    { heading: 'Reserves', entries: [...enemyCards(enemies, level, tokens), ...turns] },
    {
      heading: 'Allies',
      entries: missing(level.allies, known.allies).map((ally) => heroCard(ally, tokens)),
    },
    { heading: 'Weapons', entries: weapons.map((it) => weaponEntry(it, level)) },
  ]
}
