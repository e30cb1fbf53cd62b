// What keeps any game of a scenario from being played.
import { quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { blocker, removing, setting, type Problem } from '../../../format/problem'
import {
  brokenReferences,
  namedEntries,
  ofKind,
  repeatedNames,
  type NameGroup,
} from '../../../level/name-problems'
import { mapErrors } from '../../../map/problems'
import { EFFECTS } from '../model/effect-kinds'
import { CATALOGUE, references } from '../model/references'
import type { Level } from '../model/schema'
import { standardTables } from '../model/standard-tables'
import { gapsIn, TABLE_IDS, TABLES, type Effect, type TableId } from '../model/tables'
import { CAPTAIN_NAME, RANGES } from '../model/terms'
import { goalParts, NOUNS, rangeText } from '../model/words'

export const nameGroups = ({ crew, components, goal }: Level): NameGroup[] => [
  [
    'of the crew',
    [{ name: CAPTAIN_NAME, path: ['crew'] }, ...namedEntries(['crew'], crew)],
    ofKind('crew'),
  ],
  ['components', namedEntries(['components'], components), ofKind('component')],
  ['deliveries', namedEntries(['goal', 'deliveries'], goal.deliveries)],
]

export function blockers(level: Level): Problem[] {
  const uses = references(level)
  return [
    ...brokenReferences(CATALOGUE, NOUNS, level, uses),
    ...mapErrors(level.map, uses).map(inOurWords),
    ...repeatedNames(nameGroups(level)),
    ...startErrors(level),
    ...(goalParts(level).length > 0
      ? []
      : [blocker('no-goal', 'The scenario has no goal.', ['goal'])]),
    ...TABLE_IDS.flatMap((id) => tableErrors(level, id)),
  ]
}

/** The checks that all rulesets share speak of sections and links. */
export const inOurWords = (problem: Problem): Problem => ({
  ...problem,
  message: problem.message
    .replace(/^Sections /, 'Systems ')
    .replace(/^Two sections /, 'Two systems ')
    .replace(/^(There are two|A|The) link/, '$1 lane')
    .replace(/the link (?=\S+–)/g, 'the lane '),
})

function startErrors({ map, start: { systems = [] } }: Level): Problem[] {
  const planets = map.sections.filter(({ hazard }) => !hazard)
  if (planets.length === 0) {
    return [blocker('no-start', 'There is no planet to start on. Add a system.', ['map'])]
  }
  const hazards = new Set(map.sections.flatMap(({ id, hazard }) => (hazard ? id : [])))
  return systems.flatMap((id, index) => {
    if (!hazards.has(id)) return []
    const path = ['start', 'systems', index]
    const message = `A captain cannot start at ${id}, which is a hazard.`
    return blocker('start-on-hazard', message, path, removing('Take it off the list', path))
  })
}

export function tableErrors({ tables }: Level, id: TableId): Problem[] {
  const { rows } = tables[id]
  const { title, dice } = TABLES[id]
  const path = ['tables', id]
  if (rows.length === 0) {
    const fix = setting('Use the standard table', path, standardTables()[id])
    return [blocker('table-gap', `The table ${quoted(title)} has no rows.`, path, fix)]
  }
  const gaps = gapsIn(rows, dice).map((gap) => {
    const below = rows.findIndex(({ to }) => to === gap.from - 1)
    const [row, end] =
      below >= 0
        ? [below, 'to' as const]
        : [rows.findIndex(({ from }) => from === gap.to + 1), 'from' as const]
    const fix =
      row < 0
        ? undefined
        : setting(`Stretch ${quoted(rows[row].name)}`, [...path, 'rows', row, end], gap[end])
    const message = `The table ${quoted(title)} has no row for ${rangeText(gap)}.`
    return blocker('table-gap', message, path, fix)
  })
  const faults = rows.flatMap(({ name, effects = [] }, row) =>
    effects.flatMap((effect, index) => {
      const fault = effectFault(id, effect)
      if (!fault) return []
      const at: Path = [...path, 'rows', row, 'effects', index]
      const message = `In the table ${quoted(title)}, the effect ${quoted(EFFECTS[effect.kind].title)} of ${quoted(name)} ${fault}.`
      return blocker('bad-effect', message, at, removing('Remove the effect', at))
    }),
  )
  return [...gaps, ...faults]
}

function effectFault(table: TableId, { kind, amount = 1 }: Effect): string | undefined {
  const { signed, inCredits } = EFFECTS[kind]
  if (!TABLES[table].effects.includes(kind)) return 'does not belong there'
  if (amount < 0 && !signed) return 'cannot be below 0'
  if (Math.abs(amount) > RANGES.count.max && !inCredits) return `cannot be over ${RANGES.count.max}`
  return undefined
}
