// New entries for a scenario's lists, each ready to play as it is.
import { freeName } from '../../../base/text'
import { append, EditError, setField, unlessEmpty } from '../../../format/edits'
import { damageIn } from '../engine/character'
import { EFFECTS } from '../model/effect-kinds'
import { namesOf, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import { standardComponents } from '../model/ship'
import { highOf, lowOf, TABLES, type Effect, type Row, type TableId } from '../model/tables'
import { PART_TEXTS, RANGES, type EffectKind, type Part } from '../model/terms'

const free = (level: Level, kind: Kind, name: string) =>
  freeName(name, new Set(namesOf(level, kind)))

const planetsOf = ({ map }: Level) => map.sections.filter(({ hazard }) => !hazard)

export const addCrewMember = (level: Level): Level =>
  append(level, ['crew'], {
    name: free(level, 'crew', 'Deckhand'),
    ...(planetsOf(level).length > 0 && { home: planetsOf(level)[0].id }),
    wage: 50,
    skills: { repair: 1 },
  })

export const addComponent = (level: Level, part: Part): Level =>
  append(level, ['components'], {
    ...standardComponents().find((it) => it.part === part),
    name: free(level, 'component', PART_TEXTS[part].name),
  })

/** @throws EditError without two planets. */
export function addDelivery(level: Level): Level {
  const [from, to] = planetsOf(level).map(({ id }) => id)
  if (to === undefined) throw new EditError('A delivery needs two planets. Add them to the map.')
  const name = free(level, 'delivery', 'Supplies')
  return append(level, ['goal', 'deliveries'], { name, kind: 'cargo', from, to })
}

/** The first is for any win, and each after it for a faster one. */
export function addReward(level: Level): Level {
  const { rewards, days } = level
  const earliest = Math.min(...rewards.map(({ byDay }) => byDay))
  const byDay = rewards.length > 0 ? Math.max(1, Math.floor(earliest * 0.75)) : days
  const points = Math.min(RANGES.count.max, Math.max(2, ...rewards.map((it) => it.points)) + 1)
  return setField(level, ['rewards'], [{ byDay, points }, ...rewards])
}

export const startingDamage = ({ start }: Level, name: string): number => damageIn(start, name)

export function setStartingDamage(level: Level, name: string, damage: number): Level {
  return (['damaged', 'reallyDamaged'] as const).reduce((next, key, at) => {
    const others = (next.start[key] ?? []).filter((it) => it !== name)
    const names = damage === at + 1 ? [...others, name] : others
    return setField(next, ['start', key], unlessEmpty(names))
  }, level)
}

export const newEffect = (kind: EffectKind): Effect => ({
  kind,
  ...(EFFECTS[kind].usual ?? (EFFECTS[kind].inCredits && { amount: 100 })),
})

/** Whether a row has a total to spare for a new one. */
export const canSplit = (row: Row): boolean =>
  lowOf(row) < Math.min(highOf(row), RANGES.total.max) && highOf(row) > RANGES.total.min

/** A new row after that one, which takes its upper totals, so there is no gap or overlap. */
export function splitRow(level: Level, id: TableId, index: number): Level {
  const { rows } = level.tables[id]
  const { from, to } = rows[index]
  const middle = Math.floor(3.5 * TABLES[id].dice)
  const last =
    to === undefined ? (from ?? middle) : from === undefined ? to - 1 : Math.floor((from + to) / 2)
  const added = { from: last + 1, ...(to !== undefined && { to }), name: 'New row' }
  const next = rows.toSpliced(index, 1, { ...rows[index], to: last }, added)
  return setField(level, ['tables', id, 'rows'], next)
}

/** A new row for the totals above all the others. Gives its place too. */
export function addRow(level: Level, id: TableId): { level: Level; index: number } {
  const { rows } = level.tables[id]
  const open = rows.findIndex((row) => row.to === undefined && canSplit(row))
  if (open >= 0) return { level: splitRow(level, id, open), index: open + 1 }
  const from = Math.min(RANGES.total.max, Math.max(...rows.map(highOf)) + 1)
  const row = { ...(rows.length > 0 && { from }), name: 'New row' }
  return { level: append(level, ['tables', id, 'rows'], row), index: rows.length }
}
