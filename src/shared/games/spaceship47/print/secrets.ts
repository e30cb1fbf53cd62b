// Secret events, and whatever would give them away, for a page of their own.
import { paragraph, type Topic } from '../../../print/content'
import type { PrintOptions } from '../../../print/options'
import { references, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import {
  allyEntry,
  enemyLine,
  typeEntry,
  typesInUse,
  weaponsCarried,
  type Labels,
} from './creatures'
import { eventEntry, trackerEntry, weaponEntry } from './topics'

const keyOf = (kind: Kind, name: string) =>
  `${kind === 'hero' || kind === 'enemy' ? 'creature' : kind} ${name}`

/** The level as the players know it: no secret event, nor a reserve or counter that only those name. */
export function withoutSecrets(level: Level): Level {
  if (!level.events.some(({ secret }) => secret)) return level
  const events = level.events.filter(({ secret }) => !secret)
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
    trackers: level.trackers.filter(({ name, limit }) => limit || !isSecret('tracker', name)),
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

/** All that `known` leaves out of the level. */
export function secretTopics(level: Level, known: Level, labels: Labels): Topic[] {
  const events = missing(level.events, known.events)
  if (events.length === 0) return []

  const arrivals = missing(level.enemies, known.enemies).map((enemy) => {
    const before = level.enemies[level.enemies.indexOf(enemy) - 1]
    const turn = `Takes its turn ${before ? `after ${before.name}` : 'first'}.`
    return [enemyLine(enemy, labels, true), paragraph([turn])]
  })
  const weapons = missing(weaponsCarried(level), weaponsCarried(known))
  const advice =
    'For one player only. Watch for each of these, and tell the others when it happens.'
  return [
    {
      heading: 'Secret events',
      entries: [
        [paragraph([advice])],
        ...events.map((event, index) =>
          eventEntry(
            { ...event, secret: false, name: event.name?.trim() || `Secret ${index + 1}` },
            index,
          ),
        ),
      ],
    },
    { heading: 'Trackers', entries: missing(level.trackers, known.trackers).map(trackerEntry) },
    { heading: 'Reserves', entries: arrivals },
    { heading: 'Enemies', entries: missing(typesInUse(level), typesInUse(known)).map(typeEntry) },
    {
      heading: 'Allies',
      entries: missing(level.allies, known.allies).map((ally) => allyEntry(ally, labels)),
    },
    { heading: 'Weapons', entries: weapons.map((it) => weaponEntry(it, level)) },
  ]
}
