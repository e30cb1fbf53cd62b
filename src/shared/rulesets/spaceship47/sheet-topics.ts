// Everything that the sheet says besides its map.
import { bold, paragraph, type Entry, type Topic } from '../../sheet/content'
import { houseRulesOf } from './defaults'
import { creatureLabels } from './drawing'
import type { Level, Tracker } from './schema'
import type { LevelEvent, Objective } from './script-schema'
import { allyEntry, enemyTopics, heroEntry } from './sheet-creatures'
import { eventName, eventText, objectiveText, taskText, trackerText, weaponText } from './words'

/** For a tracker with no limit. */
const COUNTER_BOXES = 16
/** The rules set no bound on rounds, but no one would tick more. */
const MOST_ROUND_BOXES = 200
const TICK = { kind: 'tick' } as const

export function topicsOf(level: Level): Topic[] {
  const { objectives, trackers, tasks, events, allies, heroes, map } = level
  const labels = creatureLabels(level)
  const carried = new Set([...heroes, ...allies].flatMap(({ weapons = [] }) => weapons))
  const named = (name: string, text: string): Entry => [paragraph([bold(`${name}.`), text])]
  return [
    { heading: 'Objective', entries: objectiveEntries(objectives), isList: true },
    { heading: trackers.length > 1 ? 'Trackers' : 'Tracker', entries: trackers.map(trackerEntry) },
    ...enemyTopics(level, labels),
    {
      heading: 'Tasks',
      entries: tasks.map((task) => [paragraph([bold(`${task.name}.`), taskText(task)], TICK)]),
    },
    { heading: 'Events', entries: events.map(eventEntry) },
    { heading: 'House rules', entries: houseRuleTexts(level).map((text) => [paragraph([text])]) },
    {
      heading: 'Section notes',
      entries: map.sections.flatMap(({ id, note }) =>
        note?.trim() ? [named(id, note.trim())] : [],
      ),
    },
    {
      heading: 'Weapons',
      entries: level.weapons
        .filter(({ name }) => carried.has(name))
        .map((weapon) =>
          named(weapon.name, `${weaponText(weapon, level.houseRules?.criticalDie)}.`),
        ),
    },
    { heading: 'Allies', entries: allies.map((ally) => allyEntry(ally, labels)) },
    { heading: 'Heroes', entries: heroes.map(heroEntry) },
  ]
}

function objectiveEntries(objectives: readonly Objective[]): Entry[] {
  const entries = objectives.map((objective): Entry => {
    const line = paragraph([bold(objectiveText(objective))], TICK)
    if (objective.kind !== 'survive' || objective.rounds > MOST_ROUND_BOXES) return [line]
    return [line, { kind: 'track', boxes: objective.rounds }]
  })
  if (entries.length > 1) entries[0].unshift(paragraph(['Win when all of these hold at once:']))
  return entries
}

function trackerEntry(tracker: Tracker): Entry {
  const { name, limit } = tracker
  return [
    paragraph([bold(`${name}.`), trackerText(tracker)]),
    { kind: 'track', boxes: limit ?? COUNTER_BOXES, endsInLoss: limit !== undefined },
  ]
}

/** One that fires only once has a box, to tick when it has. */
function eventEntry(event: LevelEvent, index: number): Entry {
  const name = `${eventName(event, index)}${event.secret ? ' (secret)' : ''}.`
  return [paragraph([bold(name), eventText(event)], event.repeat ? undefined : TICK)]
}

function houseRuleTexts(level: Level): string[] {
  const { ties, dieSides, criticalDie, scoutRolls } = houseRulesOf(level)
  const usual = houseRulesOf({ ...level, houseRules: {} })
  return [
    dieSides !== usual.dieSides && `The dice have ${dieSides} sides.`,
    ties === 'hero' && 'A tie for the highest die goes to white, then black, then red.',
    ties === 'enemy' && 'A tie for the highest die goes to red, then black, then white.',
    !criticalDie && 'Attacks have no white die, and so no criticals.',
    scoutRolls && 'A Scout rolls to cross a Physique link, like anyone else.',
  ].filter((text) => text !== false)
}
