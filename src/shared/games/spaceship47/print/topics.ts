// Everything that the sheet says besides its map.
import { groupBy, unique } from '../../../base/lists'
import { listed } from '../../../base/text'
import { bold, paragraph, plain, term, type Entry, type Topic } from '../../../print/content'
import { inPlay, madeIn } from '../drawing/in-play'
import { sightCuts } from '../drawing/map'
import type { Tokens } from '../drawing/tokens'
import { houseRulesOf } from '../model/defaults'
import { neededOf, objectiveText, roundsToSurvive, type Objective } from '../model/objective-kinds'
import type { Level, Power, Weapon } from '../model/schema'
import { enemyTopic, equipmentOf, heroCard } from './creatures'
import {
  equipmentEntry,
  eventEntry,
  powerEntry,
  taskEntry,
  TICK,
  ticked,
  weaponEntry,
} from './outcomes'
import { statusLine, terrainLine } from './signs'
import { MOST_BOXES, trackerEntry } from './trackers'

/** No Hero's card has boxes for its uses, so it has its own. */
export const lootEntry = (loot: Weapon | Power, level: Level): Entry => [
  ...equipmentEntry(loot, level),
  ...(loot.uses ? [ticked(['Uses spent:'], loot.uses)] : []),
]

function setUpTopic(level: Level, hasSecrets: boolean): Topic {
  const { heroes, allies, enemies, start } = level
  const calls = [...madeIn(level, 'call'), ...madeIn(level, 'wave')]
  const areAllBy = (kind: string) => calls.every(({ source }) => source.kind === kind)
  const caller = areAllBy('event') ? 'an event' : areAllBy('task') ? 'a task' : 'a rule'
  const [first, ...others] = unique(start)
  const party =
    heroes.length > 1 ? `Choose 1 to ${heroes.length} Heroes, and put them` : 'Put the Hero'
  const overflow = others.length > 0 ? `; when it is full, use ${others.join(', then ')}` : ''
  const sides = listed(
    Object.entries({ allies, enemies }).flatMap(([side, members]) =>
      members.some(({ reserve }) => !reserve) ? side : [],
    ),
  )
  const needMore = enemies.some(({ minHeroes = 1 }) => minHeroes > 1)
  const steps = [
    first && `${party} in ${first}${overflow}.`,
    sides &&
      `Place the ${sides} as shown${needMore ? ', except any that need a larger party' : ''}.`,
    [...allies, ...enemies].some(({ reserve }) => reserve) &&
      `Keep reserves off the map until ${caller} calls them.`,
    hasSecrets && 'Give the page of secrets to one player, who keeps it from the others.',
  ].filter((step): step is string => !!step)
  const entries = steps.map((step, index) => [
    paragraph([step], { kind: 'number', number: index + 1 }),
  ])
  return { heading: 'Set-up', entries, isList: true, isSetUp: true }
}

/** `level` is as much of the `whole` one as the players know. */
export function topicsOf(level: Level, tokens: Tokens, whole: Level): Topic[] {
  const { trackers, tasks, events, allies, heroes, map } = level
  const { statuses = [], terrain = [] } = inPlay(level)
  const { weapons, powers, loot } = equipmentOf(level)
  return [
    { heading: 'Objective', entries: objectiveEntries(level), isList: true },
    setUpTopic(level, whole !== level),
    {
      heading: trackers.length > 1 ? 'Trackers' : 'Tracker',
      entries: trackers.map((it) => trackerEntry(it, level, whole)),
    },
    { heading: 'Tasks', entries: tasks.map(taskEntry) },
    { heading: 'Events', entries: events.map((it, at) => eventEntry(it, at, level)) },
    { heading: 'Terrain', entries: terrain.map((it) => [terrainLine(it, level)]) },
    { heading: 'Doors that cut sight', entries: doorEntries(level), isList: true },
    { heading: 'House rules', entries: houseRuleTexts(level).map(plain) },
    {
      heading: 'Section notes',
      entries: map.sections.flatMap(({ id, note }) =>
        note?.trim() ? [term(`${id}.`, note.trim())] : [],
      ),
    },
    { heading: 'Heroes', entries: heroes.map((it) => heroCard(it, level, tokens)), isCast: true },
    {
      heading: 'Weapons',
      entries: weapons.map((it) => weaponEntry(it, level)),
      isList: true,
      isCast: true,
    },
    { heading: 'Powers', entries: powers.map(powerEntry), isCast: true },
    { heading: 'Loot', aside: 'to be found', entries: loot.map((it) => lootEntry(it, level)) },
    { heading: 'Statuses', entries: statuses.map((it) => [statusLine(it, level)]), isCast: true },
    { heading: 'Allies', entries: allies.map((it) => heroCard(it, level, tokens)) },
    enemyTopic(level, tokens),
  ]
}

function objectiveEntry(objective: Objective): Entry {
  const text = objectiveText(objective)
  const line = paragraph(objective.bonus ? [bold('Optional bonus:'), text] : [bold(text)], TICK)
  const boxes = roundsToSurvive(objective)
  return boxes > MOST_BOXES ? [line] : [line, { kind: 'track', boxes }]
}

function objectiveEntries(level: Level): Entry[] {
  const entries = neededOf(level.objectives).map(objectiveEntry)
  if (entries.length > 1) entries[0].unshift(paragraph(['Win when all of these hold at once:']))
  const ways = listed(unique(madeIn(level, 'win').map(({ owner }) => owner)), 'or')
  if (ways) entries.push(term(entries.length > 0 ? 'Or win' : 'Win', `through ${ways}.`))
  return [...entries, ...level.objectives.filter(({ bonus }) => bonus).map(objectiveEntry)]
}

const doorEntries = (level: Level): Entry[] =>
  [...groupBy(sightCuts(level), ({ link }) => link)].map(([link, cuts]) => {
    const lines = cuts.map(({ from, to }) => `${from} cannot see ${listed(to, 'or')}`)
    return term(`${link}.`, `While it is closed, ${listed(lines)}.`)
  })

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
