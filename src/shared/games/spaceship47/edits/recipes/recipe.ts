// What a recipe is, and the steps that several of them take.
import { RANGES } from '../../../../base/limits'
import { unique } from '../../../../base/lists'
import { freeName } from '../../../../base/text'
import { append, setField } from '../../../../format/edits'
import type { Path } from '../../../../format/path'
import { sectionIndex } from '../../../../map/items'
import { findProblems } from '../../checks/problems'
import type { Enemy, EnemyType, Level, LevelEvent, Task } from '../../model/schema'
import { nameFor } from '../add'

export interface Order {
  /** What is selected: sections' letters, a link's key or enemies' names. */
  ids: string[]
  /** The answer to the recipe's question, if it has one. */
  answer: string
  waitsForAlarm?: boolean
}

export interface Made {
  level: Level
  /** What was made, and where to change it. */
  news: string
  /** Of the part that is likeliest to be changed next. */
  path: Path
}

export interface Question {
  text: string
  answers: string[]
  /** For answers that are sections, picked on the map: why another will not do. */
  refusal?(id: string): string
}

export interface Recipe {
  label: string
  /** What it adds, in a few words for a menu. */
  note?: string
  on: 'section' | 'link' | 'enemy'
  /** Whether it takes several of those at once. */
  takesMany?: true
  canWaitForAlarm?: true
  suits?(level: Level, id: string): boolean
  ask?(level: Level, id: string): Question
  make(level: Level, order: Order): Made
}

export const enemyCalled = (level: Level, name: string): Enemy =>
  level.enemies.find((it) => it.name === name)!

export const typeCalled = (level: Level, name: string): EnemyType | undefined =>
  level.enemyTypes.find((it) => it.name === name)

export const enemyPath = (level: Level, name: string): Path => [
  'enemies',
  level.enemies.findIndex((it) => it.name === name),
]

export const lastOf = (level: Level, list: 'tasks' | 'events'): Path => [
  list,
  level[list].length - 1,
]

export const addTask = (level: Level, task: Task): Level =>
  append(level, ['tasks'], { ...task, name: nameFor(level, 'task', task.name) })

export function addEvent(level: Level, event: LevelEvent & { name: string }): Level {
  const taken = new Set(level.events.flatMap(({ name }) => name ?? []))
  return append(level, ['events'], { ...event, name: freeName(event.name, taken) })
}

/** Adds spaces to the first of those sections, if they have fewer than that between them. */
export function withSpaces(level: Level, ids: readonly string[], least: number): Level {
  const indexes = unique(ids).flatMap((id) => {
    const index = sectionIndex(level.map, id)
    return index < 0 ? [] : index
  })
  const spaces = indexes.map((index) => level.map.sections[index].spaces)
  const lacking = spaces.reduce((left, each) => left - each, least)
  if (lacking <= 0 || indexes.length === 0) return level
  const wanted = Math.min(RANGES.spaces.max, spaces[0] + lacking)
  return setField(level, ['map', 'sections', indexes[0], 'spaces'], wanted)
}

/** Asks for a section that the Heroes can get to in that level. */
export function askWhere(level: Level, text: string, besides = ''): Question {
  const cutOff = new Set(
    findProblems({ ...level, intended: undefined }).flatMap(({ code, subject }) =>
      code === 'unreachable-section' ? (subject?.section ?? []) : [],
    ),
  )
  return {
    text,
    answers: level.map.sections.map(({ id }) => id).filter((id) => !cutOff.has(id)),
    refusal: (id) => `No Hero could get to ${id}${besides}.`,
  }
}
