// The character and ship sheet, and the tables.
import { referencesFor } from '../../sheet/across-levels'
import { bold, paragraph, plain, term, type Entry, type Topic } from '../../sheet/content'
import type { Reference } from '../../sheet/reference'
import { capitalised, counted, formatCount } from '../../text'
import type { Level, Row } from './schema'
import { crewTopic } from './sheet-topics'
import { TABLES } from './tables'
import { SKILLS, SYSTEM_TYPES, TABLE_IDS, UPGRADES, type Improvement, type TableId } from './terms'
import { creditsText, IMPROVEMENT_TEXTS, PART_TEXTS, rangeText, rowText, signed } from './words'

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
    'Roll, add the modifiers, and read the row. Luck may then shift the total.',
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
        term('Asteroids:', `1 damage for each point under ${rolls.asteroids}.`),
      ],
    },
  ]
}

function totalsOf(row: Row): string {
  const { from, to } = row
  const isOpen = (from === undefined) !== (to === undefined)
  return !isOpen ? rangeText(row) : from === undefined ? `≤${to}` : `${from}+`
}

const tableTopics = (level: Level): Topic[] => TABLE_IDS.map((id) => tableTopic(level, id))

function tableTopic({ tables }: Level, id: TableId): Topic {
  const { title, dice, adds } = TABLES[id]
  const { modifiers = {}, rows } = tables[id]
  const local = SYSTEM_TYPES.flatMap((it) =>
    modifiers[it] ? `${capitalised(it)} ${signed(modifiers[it])}` : [],
  )
  const roll = [`${dice}d6 ${adds}`.trim(), local.join(', ')].filter(Boolean).join('; ')
  const peers = rows.map(totalsOf)
  return {
    heading: title,
    isList: true,
    entries: [
      [
        ...(rows.length > 1 ? plain(roll) : []),
        ...rows.map((row, index) =>
          paragraph([rowText(row, id)], { kind: 'tag', text: peers[index], paint: 'ink', peers }),
        ),
      ],
    ],
  }
}
