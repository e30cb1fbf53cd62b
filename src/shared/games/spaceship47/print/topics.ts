// Everything that the sheet says besides its map.
import { listed, unique } from '../../../base/text'
import { paragraphsOf } from '../../../drawing/text/markdown'
import {
  bold,
  paragraph,
  plain,
  readAloud,
  term,
  type Entry,
  type Topic,
} from '../../../print/content'
import type { Tokens } from '../drawing/tokens'
import { houseRulesOf } from '../model/defaults'
import { changesIn } from '../model/effect-kinds'
import { openEffects } from '../model/hidden-trackers'
import { objectiveText, roundsToSurvive, type Objective } from '../model/objective-kinds'
import type { Level, LevelEvent, Weapon } from '../model/schema'
import { eventName, eventSentence, taskText, weaponText, wordingOf } from '../model/words'
import { enemyTopic, heroCard, weaponsCarried } from './creatures'
import { MOST_BOXES, trackerEntry } from './trackers'

const TICK = { kind: 'tick' } as const

const named = (name: string, text: string): Entry => term(`${name}.`, text)

export const weaponEntry = (weapon: Weapon, { houseRules }: Level): Entry =>
  named(weapon.name, `${weaponText(weapon, houseRules?.criticalDie)}.`)

function setUpTopic({ heroes, allies, enemies, start }: Level, hasSecrets: boolean): Topic {
  const [first, ...others] = unique(start)
  const party =
    heroes.length > 1 ? `Choose 1 to ${heroes.length} Heroes, and put them` : 'Put the Hero'
  const overflow = others.length > 0 ? `; when it is full, use ${others.join(', then ')}` : ''
  const sides = listed(
    [allies.length > 0 && 'allies', enemies.length > 0 && 'enemies'].filter((it) => it !== false),
  )
  const needMore = enemies.some(({ minHeroes = 1 }) => minHeroes > 1)
  const steps = [
    first && `${party} in ${first}${overflow}.`,
    sides &&
      `Place the ${sides} as shown${needMore ? ', except any that need a larger party' : ''}.`,
    [...allies, ...enemies].some(({ reserve }) => reserve) &&
      'Keep reserves off the map until an event calls them.',
    hasSecrets && 'Give the page of secrets to one player, who keeps it from the others.',
  ].filter((step): step is string => !!step)
  const entries = steps.map((step, index) => [
    paragraph([step], { kind: 'number', number: index + 1 }),
  ])
  return { heading: 'Set-up', entries, isList: true, isSetUp: true }
}

/** `level` is as much of the `whole` one as the players know. */
export function topicsOf(level: Level, tokens: Tokens, whole: Level): Topic[] {
  const { objectives, trackers, tasks, events, allies, heroes, map } = level
  const weapons = weaponsCarried(level).map((weapon) => weaponEntry(weapon, level))
  return [
    { heading: 'Objective', entries: objectiveEntries(objectives), isList: true },
    setUpTopic(level, whole !== level),
    {
      heading: trackers.length > 1 ? 'Trackers' : 'Tracker',
      entries: trackers.map((it) => trackerEntry(it, level, whole)),
    },
    {
      heading: 'Tasks',
      entries: tasks.map((task) => [paragraph([bold(`${task.name}.`), taskText(task)], TICK)]),
    },
    {
      heading: 'Events',
      entries: events.map((it, at) => eventEntry({ ...it, then: openEffects(it, whole) }, at)),
    },
    { heading: 'House rules', entries: houseRuleTexts(level).map(plain) },
    {
      heading: 'Section notes',
      entries: map.sections.flatMap(({ id, note }) =>
        note?.trim() ? [named(id, note.trim())] : [],
      ),
    },
    { heading: 'Heroes', entries: heroes.map((hero) => heroCard(hero, tokens)), isCast: true },
    { heading: 'Weapons', entries: weapons, isList: true, isCast: true },
    { heading: 'Allies', entries: allies.map((ally) => heroCard(ally, tokens)) },
    enemyTopic(level, tokens),
  ]
}

function objectiveEntries(objectives: readonly Objective[]): Entry[] {
  const entries = objectives.map((objective): Entry => {
    const line = paragraph([bold(objectiveText(objective))], TICK)
    const boxes = roundsToSurvive(objective)
    return boxes > MOST_BOXES ? [line] : [line, { kind: 'track', boxes }]
  })
  if (entries.length > 1) entries[0].unshift(paragraph(['Win when all of these hold at once:']))
  return entries
}

/** One that fires only once has a box, to tick when it has. */
export function eventEntry(event: LevelEvent, index: number): Entry {
  const name = `${eventName(event, index)}${event.secret ? ' (secret)' : ''}.`
  const sentence = wordingOf(event) ?? eventSentence(event)
  const said = changesIn([event], 'story').flatMap(({ text }) => paragraphsOf(text))
  return [
    paragraph([bold(name), sentence], event.repeat ? undefined : TICK),
    ...(said.length > 0 ? [readAloud(said)] : []),
  ]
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
