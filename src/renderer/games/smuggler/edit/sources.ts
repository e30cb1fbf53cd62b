// Whose figures a table has.
import { canonical } from '@shared/format/three-way'
import type { Level } from '@shared/games/smuggler/model/schema'
import { standardTables } from '@shared/games/smuggler/model/standard-tables'
import { TABLES, type Table, type TableId } from '@shared/games/smuggler/model/tables'

const STANDARD = standardTables()

const SOURCES = {
  published: { tag: 'Published', text: 'figures are the published game’s' },
  'partly published': {
    tag: 'Partly published',
    text: 'figures are partly the published game’s, and partly ours',
  },
  ours: { tag: 'Ours', text: 'figures are ours, as we did not have the published ones' },
}

/** The same whether or not an emptied list is left behind, and whatever the order of the keys. */
const figuresIn = ({ modifiers = {}, rows }: Table) =>
  canonical({ modifiers, rows: rows.map((row) => ({ effects: [], ...row })) })

export function sourceOf({ tables }: Level, id: TableId) {
  const { tag, text } = SOURCES[TABLES[id].source]
  const isChanged = figuresIn(tables[id]) !== figuresIn(STANDARD[id])
  return isChanged
    ? { isChanged, tag: 'Changed', text: `Changed for this scenario. The standard ${text}.` }
    : { isChanged, tag, text: `These ${text}.` }
}
