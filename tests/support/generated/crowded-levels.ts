// Large levels that are dense in one thing each, all within the limits of a file.
import { newLevel as newStation } from '@shared/games/escape/model/presets'
import { newLevel as newScenario } from '@shared/games/smuggler/model/presets'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { letterAt } from '@shared/map/letters'
import { generatedLevel } from './generated-level'

const listOf = <Entry>(length: number, entry: (index: number) => Entry) =>
  Array.from({ length: Math.round(length) }, (_, index) => entry(index))

/** Gives each section the 200 that follow it, or all the others where there are fewer. */
function withEach(size: number, fields: (others: string[]) => object): Level {
  const level = generatedLevel(size)
  const sections = level.map.sections.map((section, index) => ({
    ...section,
    ...fields(listOf(Math.min(200, size - 1), (step) => letterAt((index + 1 + step) % size))),
  }))
  return { ...level, map: { ...level.map, sections } }
}

export const withTargets = (size: number) => withEach(size, (targets) => ({ targets }))

export const withBeams = (size: number) =>
  withEach(size, (others) => ({ beams: listOf(20, (at) => others.slice(9 * at, 9 * at + 9)) }))

/** One chain of events and tasks, each waiting for the last, with a door for each event. */
export function withScript(size: number): Level {
  const level = generatedLevel(size)
  const doors = level.map.links.filter((_, index) => index % 7 === 3).slice(0, size / 10)
  const links = level.map.links.map((it) => (doors.includes(it) ? { ...it, state: 'closed' } : it))
  const tasks = listOf(size, (index) => ({
    name: `Task ${index}`,
    section: letterAt(index),
    attribute: 'intelligence',
    difficulty: 1,
    ...(index > 0 && { when: { done: `Task ${index - 1}`, not: { heroIn: ['A'] } } }),
  }))
  const events = doors.map(({ between }, index) => ({
    when: { round: index + 2, tracker: { name: 'Alarm', atLeast: index } },
    then: [
      { link: between, state: 'open' },
      { tracker: 'Alarm', add: 1 },
    ],
  }))
  return { ...level, map: { ...level.map, links }, tasks, events, trackers: [{ name: 'Alarm' }] }
}

/** Enemies all over the map that come for the Heroes, and never attack, so that games are long. */
export function withHunters(size: number, move: unknown = 'approach'): Level {
  const level = generatedLevel(size)
  const [type] = level.enemyTypes
  const count = size / 4
  return {
    ...level,
    enemyTypes: [{ ...type, health: 999, tactics: [{ move, target: 'none' }] }],
    enemies: listOf(count, (index) => ({
      name: `Hunter ${index + 1}`,
      type: type.name,
      section: letterAt(size - 1 - 3 * index),
    })),
    objectives: [{ kind: 'survive', rounds: 20 }],
  }
}

export const withPatrols = (size: number) => withHunters(size, { patrol: ['B', 'CZ'] })

function placesOf(size: number) {
  const { sections, links } = generatedLevel(size).map
  return {
    sections: sections.map(({ id, x, y }) => ({ id, x, y })),
    links: links.map(({ between }) => ({ between })),
  }
}

export function largeStation(size: number) {
  const map = placesOf(size)
  const spaced = (first: number) => listOf(size / 10, (index) => letterAt(10 * index + first))
  return {
    ...newStation(),
    map,
    start: 'A',
    controlRoom: letterAt(size - 2),
    ship: letterAt(size - 1),
    items: spaced(0).map((space) => ({ kind: 'blaster', space })),
    droids: spaced(2).map((space) => ({ space })),
    enemies: spaced(5).map((space, at) => ({ name: `Trooper ${at}`, space, weapons: ['blaster'] })),
    blastDoors: listOf(size / 10, (at) => ({ link: map.links[15 * at].between, target: 5 })),
  }
}

export function largeScenario(size: number) {
  const deliveries = [{ name: 'Seed', kind: 'cargo', from: 'B', to: letterAt(size - 1) }]
  return { ...newScenario(), map: placesOf(size), start: {}, crew: [], goal: { deliveries } }
}
