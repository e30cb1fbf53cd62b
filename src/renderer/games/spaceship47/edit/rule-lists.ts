// Statuses, terrain and powers, as the forms offer them: the level's own, the presets, or a blank one.
import { reveal } from '@renderer/features/edit/reveal'
import type { Addition } from '@renderer/ui/AddMenu.vue'
import { capitalised } from '@shared/base/text'
import { append, listAt, setField, toggled, unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { canonical } from '@shared/format/three-way'
import { nameFor } from '@shared/games/spaceship47/edits/add'
import { withPreset } from '@shared/games/spaceship47/edits/presets'
import { namesOf, type Kind } from '@shared/games/spaceship47/model/references'
import {
  POWER_PRESETS,
  STATUS_PRESETS,
  TERRAIN_PRESETS,
  type Preset,
} from '@shared/games/spaceship47/edits/rule-presets'
import type { Level, Power, Status, Terrain } from '@shared/games/spaceship47/model/schema'
import { powerText, statusText, terrainText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../document'

export type RuleList = 'statuses' | 'terrain' | 'powers'
export type Rule = Status | Terrain | Power

interface RuleTraits {
  noun: string
  /** The set of names that it belongs to. */
  kind: Kind
  presets: Preset<Rule>[]
  blank?: Partial<Rule>
  text(rule: Rule): string
}

export const RULE_LISTS: Record<RuleList, RuleTraits> = {
  statuses: { noun: 'status', kind: 'status', presets: STATUS_PRESETS, text: statusText },
  terrain: { noun: 'terrain', kind: 'terrain', presets: TERRAIN_PRESETS, text: terrainText },
  powers: {
    noun: 'power',
    kind: 'equipment',
    presets: POWER_PRESETS,
    blank: { then: [] },
    text: powerText,
  },
}

export const rulesIn = (list: RuleList): Rule[] => useSpaceship47().level[list] ?? []

/** Whose figures a rule has, if it began as a preset. */
export function originOf(list: RuleList, rule: Rule): string | undefined {
  const preset = RULE_LISTS[list].presets.find(({ entry }) => entry.name === rule.name)
  if (!preset) return undefined
  const isAsMade = canonical({ ...rule, sections: undefined }) === canonical(preset.entry)
  if (!preset.published)
    return isAsMade ? 'These figures are ours, and not from the game’s designer.' : undefined
  const rest = isAsMade ? 'Any other figure is ours.' : 'This level’s differs from our preset.'
  return `Paul Baalham, the game’s designer, published: ${preset.published} ${rest}`
}

/** Makes an edit, starting from a level that has the chosen rule. */
type Take = (level: Level, name: string) => void

/** The presets that the level lacks, and a blank one. */
export function newRules(list: RuleList, take: Take): Addition[] {
  const [doc, { noun, kind, presets, blank, text }] = [useSpaceship47(), RULE_LISTS[list]]
  const taken = new Set(namesOf(doc.level, kind).map((name) => name.toLowerCase()))
  function addBlank() {
    const name = nameFor(doc.level, kind, capitalised(noun))
    take(append(doc.level, [list], { name, ...blank }), name)
    reveal([list, rulesIn(list).length - 1, 'name'])
  }
  return [
    ...presets
      .filter(({ entry }) => !taken.has(entry.name.toLowerCase()))
      .toSorted((a, b) => Number(!a.published) - Number(!b.published))
      .map(({ entry, published }) => ({
        group: published ? 'After Paul Baalham, the game’s designer' : 'With our own figures',
        label: entry.name,
        note: text(entry),
        add: () => take(withPreset(doc.level, list, entry.name), entry.name),
      })),
    { group: 'Your own', label: `A blank ${noun}`, add: addBlank },
  ]
}

/** The level's own come first, but for those that are `held` already. */
export const anyRule = (list: RuleList, take: Take, held: readonly string[] = []): Addition[] => [
  ...rulesIn(list)
    .filter(({ name }) => !held.includes(name))
    .map((rule) => ({
      group: 'In this level',
      label: rule.name,
      note: RULE_LISTS[list].text(rule),
      add: () => take(useSpaceship47().level, rule.name),
    })),
  ...newRules(list, take),
]

/** The rules that something has: a Hero's powers, or a section's terrain. */
export interface Held {
  list: RuleList
  names: string[]
  /** What else it could have. */
  choices: Addition[]
  remove(name: string): void
}

function held(list: RuleList, names: string[], toggle: (level: Level, name: string) => Level) {
  const doc = useSpaceship47()
  const add: Take = (level, name) => doc.edit(`Add ${name}`, () => toggle(level, name))
  const remove = (name: string) => doc.edit(`Remove ${name}`, (level) => toggle(level, name))
  return { list, names, choices: anyRule(list, add, names), remove }
}

/** Those named at `path`. Unless it is required, an empty list is left out of the level. */
export function heldAt(list: RuleList, path: Path, isRequired = false): Held {
  const names = listAt<string>(useSpaceship47().level, path)
  return held(list, names, (level, name) => {
    const next = toggled(names, name)
    return setField(level, path, isRequired ? next : unlessEmpty(next))
  })
}

export function terrainOn(id: string): Held {
  const here = (useSpaceship47().level.terrain ?? []).filter((it) => it.sections?.includes(id))
  return held(
    'terrain',
    here.map(({ name }) => name),
    (level, name) => {
      const at = level.terrain!.findIndex((it) => it.name === name)
      const sections = unlessEmpty(toggled(level.terrain![at].sections, id))
      return setField(level, ['terrain', at, 'sections'], sections)
    },
  )
}
