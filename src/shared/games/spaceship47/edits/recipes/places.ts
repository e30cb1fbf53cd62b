// Recipes for what a section holds: a way out, a task, a prisoner, loot and terrain.
import { unique } from '../../../../base/lists'
import { listed, listedBriefly, quoted } from '../../../../base/text'
import { append, setField } from '../../../../format/edits'
import { exitsOf, neededOf, objectiveText, type Objective } from '../../model/objective-kinds'
import { WEAPONS } from '../../model/presets'
import { namesOf } from '../../model/references'
import { POWER_PRESETS } from '../rule-presets'
import type { Level } from '../../model/schema'
import { canBeGiven } from '../../model/scripts'
import { terrainText } from '../../model/words'
import { addWeapon, nameFor } from '../add'
import { freeSpaces, toggleStart } from '../creatures'
import { withPreset } from '../presets'
import { addEvent, addTask, lastOf, withSpaces, type Recipe } from './recipe'

const neededExits = ({ objectives }: Level) => exitsOf(neededOf(objectives))
const isAtStart = ({ start }: Level, ids: string[]) => ids.every((id) => start.includes(id))

/** With room in each exit for all who must stand there. */
export const withRoomyExits = (level: Level): Level =>
  neededExits(level).reduce((next, { sections, heroes }) => {
    const everyone = level.heroes.length + level.allies.length
    const count = heroes === 'all' ? everyone : heroes === 'any' ? 1 : heroes.length
    return withSpaces(next, sections, count)
  }, level)

/** A new level's “Defeat every enemy” gives way to the first objective that the designer chooses. */
function withoutUsualObjective(level: Level): { level: Level; news: string } {
  const [first, ...others] = level.objectives
  const isUsual = first?.kind === 'defeat' && !first.enemies?.length && !first.bonus
  if (!isUsual || others.some(({ kind }) => kind !== 'reach')) return { level, news: '' }
  const news = `, in place of ${quoted(objectiveText(first))}`
  return { level: { ...level, objectives: others }, news }
}

/** For a level with no start yet. The section grows to hold the whole party. */
export const firstStart: Recipe = {
  label: 'Change the start',
  on: 'section',
  make(before, { ids: [id] }) {
    const level = toggleStart(before, id)
    const { spaces } = level.map.sections.find((it) => it.id === id)!
    return {
      level: withSpaces(level, [id], spaces - freeSpaces(level).get(id)! + level.heroes.length),
      news: 'The whole party starts here.',
      path: ['start'],
    }
  },
}

export const exit: Recipe = {
  label: 'Exit Here',
  note: 'The Heroes must get here to win',
  on: 'section',
  takesMany: true,
  make(before, { ids }) {
    const exits = neededExits(before)
    // An exit at the start cannot be all that there is to do.
    const isFirst = exits.length === 0 && !ids.some((id) => before.start.includes(id))
    const { level, news } = isFirst ? withoutUsualObjective(before) : { level: before, news: '' }
    const objectives = level.objectives.map((it): Objective => {
      if (it.kind !== 'reach' || it.bonus) return it
      const kept = isAtStart(level, it.sections) ? [] : it.sections
      return { ...it, sections: unique([...ids, ...kept]) }
    })
    if (exits.every(({ heroes }) => Array.isArray(heroes)))
      objectives.push({ kind: 'reach', sections: ids })
    const at = objectives.findLastIndex(({ kind, bonus }) => kind === 'reach' && !bonus)
    return {
      level: withRoomyExits(setField(level, ['objectives'], objectives)),
      news: `The Mission tab has the objective ${quoted(objectiveText(objectives[at]))}${news}.`,
      path: ['objectives', at],
    }
  },
}

export const goalTask: Recipe = {
  label: 'Task to Complete',
  note: 'A roll to make here, to win',
  on: 'section',
  takesMany: true,
  make(before, { ids }) {
    const { level: bare, news } = withoutUsualObjective(before)
    const level = ids.reduce((next, section) => {
      const added = addTask(next, {
        name: 'Work the controls',
        section,
        attribute: 'intelligence',
        difficulty: 2,
      })
      return append(added, ['objectives'], { kind: 'task', task: added.tasks.at(-1)!.name })
    }, bare)
    return {
      level,
      news: `To win, the Heroes must complete a task in ${listedBriefly(ids)}${news}. Name it on the Mission tab.`,
      path: ['tasks', before.tasks.length, 'name'],
    }
  },
}

export const prisoner: Recipe = {
  label: 'Prisoner',
  note: 'Someone to free and bring out',
  on: 'section',
  make(before, { ids: [section] }) {
    const name = nameFor(before, 'creature', 'Prisoner')
    const sections = neededExits(before).at(0)?.sections ?? before.start
    const card = { physique: 1, vision: 2, intelligence: 2, health: 4 }
    const { level: bare, news } = withoutUsualObjective(before)
    let level = append(bare, ['allies'], { name, ...card, section, reserve: true })
    level = addTask(level, {
      name: 'Free the prisoner',
      section,
      attribute: 'intelligence',
      difficulty: 2,
      then: [{ spawn: name }],
    })
    const task = level.tasks.at(-1)!.name
    const objective: Objective =
      sections.length > 0 ? { kind: 'reach', sections, heroes: [name] } : { kind: 'task', task }
    level = addEvent(append(level, ['objectives'], objective), {
      name: `${name} falls`,
      when: { defeated: name },
      then: [{ lose: 'The rescue has failed.' }],
    })
    const escort = sections.length > 0 ? ` and bring them to ${listed(sections, 'or')}` : ''
    return {
      // Rescuers who filled the cell would keep the prisoner from arriving.
      level: withRoomyExits(withSpaces(level, [section], level.heroes.length + 1)),
      news: `To win, the Heroes must free the prisoner in ${section}${escort}${news}. Name the prisoner on the Heroes tab.`,
      path: ['allies', before.allies.length, 'name'],
    }
  },
}

export const loot: Recipe = {
  label: 'Loot',
  note: 'A weapon or kit to find',
  on: 'section',
  ask(level, id) {
    const carried = new Set(
      [...level.heroes, ...level.allies].flatMap(({ weapons = [], powers = [] }) => [
        ...weapons,
        ...powers,
      ]),
    )
    const own = [...level.weapons, ...(level.powers ?? []).filter(canBeGiven)]
    const kit = POWER_PRESETS.flatMap(({ owner, entry }) => (owner ? [] : entry))
    const taken = new Set(namesOf(level, 'equipment'))
    const ready = [...kit, ...WEAPONS].filter(({ name }) => !taken.has(name))
    // More of what is used up is worth finding, even by one who has some.
    const worthFinding = [...own, ...ready].filter(({ name, uses }) => uses || !carried.has(name))
    const isCarried = ({ name }: { name: string }) => Number(carried.has(name))
    return {
      text: `What is there to find in ${id}?`,
      answers: worthFinding.sort((a, b) => isCarried(a) - isCarried(b)).map(({ name }) => name),
    }
  },
  make(before, { ids: [section], answer: name }) {
    const weapon = WEAPONS.find((it) => it.name === name)
    const stocked = namesOf(before, 'equipment').includes(name)
      ? before
      : weapon
        ? addWeapon(before, weapon)
        : withPreset(before, 'powers', name)
    const level = addTask(stocked, {
      name: `Find the ${name}`,
      section,
      attribute: 'vision',
      difficulty: 1,
      then: [{ give: name, on: 'self' }],
    })
    return {
      level,
      news: `Whoever does the task ${quoted(level.tasks.at(-1)!.name)} in ${section} gets it. The task is on the Mission tab.`,
      path: lastOf(level, 'tasks'),
    }
  },
}

/** Lays a preset terrain, or the level's own of that name. */
export const terrain = (name: string, note: string): Recipe => ({
  label: name,
  note,
  on: 'section',
  takesMany: true,
  suits: (level, id) => !level.terrain?.some((it) => it.name === name && it.sections?.includes(id)),
  make(before, { ids }) {
    const level = withPreset(before, 'terrain', name)
    const at = level.terrain!.findIndex((it) => it.name === name)
    const entry = level.terrain![at]
    const sections = unique([...(entry.sections ?? []), ...ids])
    return {
      level: setField(level, ['terrain', at, 'sections'], sections),
      news: `${name} is in ${listedBriefly(sections)}. ${terrainText(entry)}`,
      path: ['terrain', at],
    }
  },
})
