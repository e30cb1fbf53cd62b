// The character and ship sheet, and the tables.
import { unique } from '../../../base/lists'
import { capitalised, counted, formatCount } from '../../../base/text'
import { referencesFor } from '../../../print/across-levels'
import { bold, paragraph, plain, term, type Entry, type Topic } from '../../../print/content'
import type { Reference } from '../../../print/reference'
import { isEntanglement } from '../engine/odds'
import { rowText } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import { diceToPick, TABLE_IDS, TABLES, type Row, type TableId } from '../model/tables'
import { PART_TEXTS, SKILLS, SYSTEM_TYPES, UPGRADES, type Improvement } from '../model/terms'
import { creditsText, IMPROVEMENT_TEXTS, rangeText, signed, systemName } from '../model/words'
import { crewTopic } from './topics'

const MOST_LEVEL_BOXES = 12
const LUCK_BOXES = 24
const DAMAGE_MARKS = 'Stroke the box once for Damaged, and twice for Really Damaged (in brackets).'

export const appendicesOf = (levels: readonly Level[], withCrew = false): Reference[] => [
  ...referencesFor(
    levels,
    'Write in pencil: a character goes on from one scenario to the next.',
    (level) => [...characterTopics(level), ...(withCrew ? [crewTopic(level)] : [])],
    'Character and ship',
  ),
  ...referencesFor(
    levels,
    'Roll, add the modifiers, and read the row. Luck may then shift the total. Where a result falls on one of several people or planets, number them and roll a die.',
    tableTopics,
    'Tables',
  ),
]

const blanks = (...names: string[]): Entry => names.map((name) => ({ kind: 'blank', name }))

function characterTopics({ sheet, components, costs, rolls }: Level): Topic[] {
  const priced = (it: Improvement): Entry => {
    const { points, most } = sheet.prices[it]
    const text = `(${counted(points, 'point')} a level): ${IMPROVEMENT_TEXTS[it]}.`
    return [
      ...term(capitalised(it), text),
      { kind: 'track', boxes: Math.min(most, MOST_LEVEL_BOXES) },
    ]
  }
  const offered = (list: readonly Improvement[]) =>
    list.filter((it) => sheet.prices[it].most > 0).map(priced)
  return [
    {
      heading: 'Captain',
      entries: [blanks('Name', 'Credits', 'Points', 'Wounds', 'Notoriety', 'Crew', 'Loads')],
    },
    { heading: 'Skills', entries: offered(SKILLS) },
    {
      heading: 'Luck',
      entries: [
        [
          ...plain(
            `${counted(sheet.prices.luck.points, 'point')} for ${counted(sheet.circles, 'circle')}. Ring those that you have, and cross out those spent.`,
          ),
          { kind: 'track', boxes: LUCK_BOXES },
        ],
      ],
    },
    { heading: 'Ship upgrades', entries: offered(UPGRADES) },
    {
      heading: 'Components',
      entries: components.map(({ name, part, needs, cost, price }, index) => [
        ...(index === 0 ? plain(DAMAGE_MARKS) : []),
        paragraph(
          [
            bold(`${name}:`),
            `${PART_TEXTS[part].damaged}. Own repair ${needs}+ for ${formatCount(cost)}; port ${formatCount(price)}.`,
          ],
          { kind: 'tick' },
        ),
      ]),
      isList: true,
    },
    {
      heading: 'Costs and rolls',
      isList: true,
      entries: [
        term(
          'Docking:',
          `${creditsText(costs.docking)} a day, and ${formatCount(costs.brokenLounge)} more with the Bunks/Lounge damaged.`,
        ),
        term('Healing:', `${rolls.heal}+, at +1 for each ${creditsText(costs.healing)}.`),
        term(
          'Own repairs:',
          `${signed(rolls.wildernessRepair)} in a Wilderness, ${signed(rolls.adriftRepair)} when Dead in Space.`,
        ),
        term(
          'Asteroids:',
          `2d6 + Piloting + Hull + Shields, and +1 for each working shield; 1 damage for each point under ${rolls.asteroids}.`,
        ),
      ],
    },
  ]
}

function totalsOf(row: Row): string {
  const { from, to } = row
  const isOpen = (from === undefined) !== (to === undefined)
  return !isOpen ? rangeText(row) : from === undefined ? `≤${to}` : `${from}+`
}

function tableTopics(level: Level): Topic[] {
  const stops = level.map.sections.filter(({ hazard }) => hazard !== 'black-holes').map(systemName)
  const parts = level.components.map(({ name }) => name)
  const destination = pickTopic(
    'A job’s destination',
    'the system that you are in, or one that you cannot reach',
    stops,
  )
  const damage = pickTopic('Where damage falls', 'one that is Really Damaged', parts)
  return TABLE_IDS.flatMap((id) => [
    tableTopic(level, id),
    ...(id === 'passage' ? destination : id === 'shipTarget' ? damage : []),
  ])
}

function rollTopic(heading: string, roll: string, rows: [totals: string, result: string][]): Topic {
  // Digits are all one width, so a long table has only a few widths to measure.
  const peers = unique(rows.map(([totals]) => totals.replace(/\d/g, '0')))
  const lines = rows.map(([text, result]) =>
    paragraph([result], { kind: 'tag', text, paint: 'ink', peers }),
  )
  return { heading, isList: true, entries: [[...(rows.length > 1 ? plain(roll) : []), ...lines]] }
}

function tableTopic({ tables, map }: Level, id: TableId): Topic {
  const { title, dice, adds } = TABLES[id]
  const { modifiers = {}, rows } = tables[id]
  const local = SYSTEM_TYPES.flatMap((it) =>
    modifiers[it] ? `${capitalised(it)} ${signed(modifiers[it])}` : [],
  )
  const isBlockaded = isEntanglement(id) && map.sections.some(({ blockade }) => blockade)
  const roll = [
    `${dice}d6 ${adds}`.trim(),
    local.join(', '),
    isBlockaded && 'at a blockade, a row with no fight counts as the first with one',
  ]
  return rollTopic(
    title,
    roll.filter(Boolean).join('; '),
    rows.map((row) => [totalsOf(row), rowText(row, id)]),
  )
}

/** Gives each name the same chance, as the engine does. */
function pickTopic(heading: string, unless: string, names: string[]): Topic[] {
  if (names.length < 2) return []
  const dice = diceToPick(names.length)
  const each = Math.floor(6 ** dice / names.length)
  const faces = (number: number) =>
    number
      .toString(6)
      .padStart(dice, '0')
      .replace(/\d/g, (digit) => `${Number(digit) + 1}`)
  const totals = (at: number) => unique([at * each, (at + 1) * each - 1].map(faces)).join('–')
  const roll = dice > 1 ? `Roll ${dice} dice in turn, and read them as digits.` : 'Roll one die.'
  const spare = names.length * each < 6 ** dice ? 'a higher number, or for ' : ''
  const text = `${roll} Roll again for ${spare}${unless}.`
  const rows = names.map((name, at): [string, string] => [totals(at), name])
  return [rollTopic(heading, text, rows)]
}
