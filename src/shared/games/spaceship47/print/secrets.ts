// Secret events, hidden trackers, and whatever would give them away, for a page of their own.
import { listed, quoted } from '../../../base/text'
import { setField } from '../../../format/edits'
import { term, plain, type Entry, type Topic } from '../../../print/content'
import type { PrintOptions } from '../../../print/options'
import { inPlay, madeIn } from '../drawing/in-play'
import type { Tokens } from '../drawing/tokens'
import { effectText, type Effect } from '../model/effect-kinds'
import { isHiddenEffect, isHiddenEvent, trackersIn } from '../model/hidden-trackers'
import { references, type Kind } from '../model/references'
import type { Level, LevelEvent, Tracker } from '../model/schema'
import { scriptsOf } from '../model/scripts'
import { eventName } from '../model/words'
import { enemyCard, enemyCards, equipmentOf, heroCard, laterTypesOf } from './creatures'
import { furtherEntries, furtherRulesOf } from './further-rules'
import { eventEntry, weaponEntry } from './outcomes'
import { statusLine, terrainLine } from './signs'
import { lootEntry } from './topics'
import { trackerEntry } from './trackers'

const OUTCOMES = {
  then: ', on a success',
  onFailure: ', on a failure',
  critical: ', on a critical',
  onHit: ', on each hit',
  onUse: ', after each use',
}

const keyOf = (kind: Kind, name: string) =>
  `${kind === 'hero' || kind === 'enemy' ? 'creature' : kind} ${name}`

/** The level as the players know it, with its secret events apart. */
export const withoutSecrets = (level: Level): Level =>
  without(level, (event) => event.secret || isHiddenEvent(event, level))

/** Hidden trackers are apart even where secret events are not. */
export const withoutHidden = (level: Level): Level =>
  without(level, (event) => isHiddenEvent(event, level))

/** All that a level names, or that its waves call. A type that is not in play does nothing. */
function namedIn(level: Level, whole: Level): Set<string> {
  const met = inPlay(level)
  const idle = missing(level.enemyTypes, met.enemyTypes).map((type) => ({
    ...type,
    attacks: [],
    tactics: type.tactics?.map(({ when }) => ({ when })),
  }))
  const named = references({ ...met, enemyTypes: [...met.enemyTypes, ...idle], intended: [] })
  const waved = new Set(madeIn(level, 'wave').map(({ type }) => type))
  return new Set([
    ...named.map(({ kind, name }) => keyOf(kind, name)),
    ...whole.enemies.flatMap(({ name, type }) => (waved.has(type) ? keyOf('creature', name) : [])),
  ])
}

/**
 * It has no hidden tracker, none of those events, nor a reserve or counter that only they name.
 * Its lists of statuses and the like stay whole, so that their signs and numbers do.
 */
function without(level: Level, isApart: (event: LevelEvent) => boolean): Level {
  if (!level.events.some(isApart) && !level.trackers.some(({ hidden }) => hidden)) return level
  const events = level.events.filter((event) => !isApart(event))
  const all = namedIn(level, level)
  // A reserve that is known may call others in its turn.
  for (let named = new Set<string>(); ;) {
    const isSecret = (kind: Kind, name: string) =>
      all.has(keyOf(kind, name)) && !named.has(keyOf(kind, name))
    const isKnown = ({ name, reserve }: { name: string; reserve?: boolean }) =>
      !reserve || !isSecret('creature', name)
    const known = {
      ...level,
      events,
      allies: level.allies.filter(isKnown),
      enemies: level.enemies.filter(isKnown),
      trackers: level.trackers.filter(
        ({ name, limit, hidden }) => !hidden && (limit || !isSecret('tracker', name)),
      ),
    }
    const more = namedIn(known, level)
    if (more.size === named.size) return known
    named = more
  }
}

/** `known` without the effects that would give one of the `whole` level's hidden trackers away. */
export const withOpenEffects = (known: Level, whole = known): Level =>
  scriptsOf(known).reduce((level, { path, effects }) => {
    const open = effects.filter((effect) => !isHiddenEffect(effect, whole))
    return open.length < effects.length ? setField(level, path, open) : level
  }, known)

const missing = <Item>(all: readonly Item[], known: readonly Item[]) =>
  all.filter((item) => !known.includes(item))

function unnamed<Item extends { name: string }>(all: Item[] = [], known: { name: string }[] = []) {
  const names = new Set(known.map(({ name }) => name))
  return all.filter(({ name }) => !names.has(name))
}

/** What only the secrets bring into a game, besides creatures. */
function secretRules(level: Level, shown: Level) {
  const [all, open] = [inPlay(level), inPlay(shown)]
  const { weapons, powers, loot } = equipmentOf(level)
  const known = [...open.weapons, ...(open.powers ?? [])]
  return {
    weapons: unnamed(weapons, known),
    loot: unnamed([...powers, ...loot], known),
    statuses: unnamed(all.statuses, open.statuses),
    terrain: unnamed(all.terrain, open.terrain),
    types: unnamed(laterTypesOf(level), open.enemyTypes),
  }
}

/** What is secret still needs its pieces, which are printed among the rest. */
export function spoilerWarnings(level: Level, shown: Level, options: PrintOptions) {
  const { tokens, standees, layout } = options
  const hasFigures = tokens || standees || layout === 'cards'
  const heroCards = options.heroCards || layout === 'cards'
  const hides = (side: 'allies' | 'enemies') => level[side].length > shown[side].length
  const { loot, statuses, terrain } = secretRules(level, shown)
  const secrets = listed(
    [
      ((hasFigures && hides('enemies')) || ((hasFigures || heroCards) && hides('allies'))) &&
        'reserves',
      heroCards && loot.length > 0 && 'loot',
      tokens && statuses.length + terrain.length > 0 && 'markers',
    ].filter((it) => typeof it === 'string'),
  )
  return secrets
    ? [
        `The cut-outs include secret ${secrets}. Have the player who keeps the secrets cut them out.`,
      ]
    : []
}

/** What the players' own rules do with a hidden tracker, which their page leaves out. */
const openChanges = ({ name }: Tracker, known: Level, level: Level): Entry =>
  scriptsOf(inPlay(known)).flatMap(({ source, owner, effects, self }) => {
    const cause =
      source.kind === 'event' ? quoted(eventName(known.events[source.event], source.event)) : owner
    const isCertain = source.kind === 'power' && !inPlay(known).powers![source.power].roll
    const key = 'key' in source ? source.key : source.kind === 'attack' && 'onHit'
    const outcome = key && !isCertain ? OUTCOMES[key] : ''
    // One that touches several is given under the first.
    const isHere = (effect: Effect) =>
      trackersIn(effect).find((it) =>
        level.trackers.some((one) => one.hidden && one.name === it),
      ) === name
    return effects
      .filter(isHere)
      .flatMap((it) => plain(`With ${cause}${outcome}, ${effectText(it, self)}.`))
  })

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
    ...openChanges(tracker, known, level),
  ])

  const enemies = missing(level.enemies, known.enemies)
  const turns = enemies.map((enemy) => {
    const before = level.enemies[level.enemies.indexOf(enemy) - 1]
    return term(enemy.name, `takes its turn ${before ? `after ${before.name}` : 'first'}.`)
  })
  const shown = withOpenEffects(known, level)
  const { weapons, loot, statuses, terrain, types } = secretRules(level, shown)
  const further = missing(furtherRulesOf([level]), furtherRulesOf([shown]))
  const advised = (advice: string, entries: Entry[]) =>
    entries.length > 0 ? [plain(advice), ...entries] : []
  return [
    {
      heading: 'Secret events',
      entries: advised(
        'For one player only. Watch for each of these, and tell the others when it happens.',
        events.map((it, at) => eventEntry(it, at, level)),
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
      entries: missing(level.allies, known.allies).map((ally) => heroCard(ally, level, tokens)),
    },
    { heading: 'Weapons', entries: weapons.map((it) => weaponEntry(it, level)) },
    { heading: 'Powers and loot', entries: loot.map((it) => lootEntry(it, level)) },
    { heading: 'Statuses', entries: statuses.map((it) => [statusLine(it, level)]) },
    { heading: 'Terrain', entries: terrain.map((it) => [terrainLine(it, level)]) },
    { heading: 'Enemy types', entries: types.map((it) => [enemyCard(it, [], level, tokens)]) },
    { heading: 'More rules', entries: furtherEntries(further) },
  ]
}
