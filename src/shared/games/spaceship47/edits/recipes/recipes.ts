// Each recipe is one edit, which adds the ordinary parts that a piece of a mission is made of.
import { listedBriefly } from '../../../../base/text'
import { withLook } from '../../../../drawing/look'
import { layoutWarnings } from '../../../../drawing/problems'
import { EditError } from '../../../../format/edits'
import { idsOf, type Item } from '../../../../map/items'
import { drawLevel } from '../../drawing/map'
import type { Level } from '../../model/schema'
import { applyFix } from '../names'
import { patrol, raisesAlarm, secondPhase } from './enemies'
import { consoleLock, keycardLock } from './locks'
import { exit, goalTask, loot, prisoner, terrain } from './places'
import type { Made, Order, Recipe } from './recipe'
import { ambush, ambushBy, waves } from './reserves'
import { asTurret, turret } from './turret'

const GOALS = { exit, goalTask, prisoner, loot, consoleLock, keycardLock }
const FOES = { patrol, raisesAlarm, ambush, ambushBy, waves, secondPhase, turret, asTurret }
const GROUND = {
  fire: terrain('Fire', 'Burns whoever is in it, and spreads'),
  cover: terrain('Cover', 'Stops shots from afar'),
}

export const RECIPES = { ...GOALS, ...FOES, ...GROUND } satisfies Record<string, Recipe>
export type RecipeId = keyof typeof RECIPES

/** As a menu has them. */
export const RECIPE_GROUPS = [GOALS, FOES, GROUND].map((it) => Object.keys(it) as RecipeId[])

/** Those of the selected things that a recipe would act on. None, if it is not for that selection. */
export function subjectsOf(level: Level, recipe: Recipe, items: readonly Item[]): string[] {
  if (items.length > 1 && !recipe.takesMany) return []
  const enemies = new Set(recipe.on === 'enemy' ? level.enemies.map(({ name }) => name) : [])
  const ids =
    recipe.on === 'enemy'
      ? [...idsOf(items, 'creature')].filter((name) => enemies.has(name))
      : [...idsOf(items, recipe.on)]
  return ids.filter((id) => recipe.suits?.(level, id) ?? true)
}

const MOST_MENDS = 4

/** A section that gains spaces or a task grows, and may come to cover a neighbour or a link. */
function untangled(before: Level, after: Level): Level {
  const clashesIn = (level: Level) => layoutWarnings(drawLevel(withLook(level, 'diagram')))
  const old = new Set(clashesIn(before).map(({ message }) => message))
  let level = after
  for (let mend = 0; mend < MOST_MENDS; mend++) {
    const { fix } = clashesIn(level).find((it) => it.fix && !old.has(it.message)) ?? {}
    if (!fix) break
    level = applyFix(level, fix)
  }
  return level
}

/** @throws EditError if the answer is not one that the recipe takes. */
export function follow(before: Level, recipe: Recipe, order: Order): Made {
  const question = recipe.ask?.(before, order.ids[0])
  if (question && !question.answers.includes(order.answer))
    throw new EditError(question.refusal?.(order.answer) ?? 'Choose from the list.')
  const made = recipe.make(before, order)
  const level = untangled(before, made.level)
  const changed = (...keys: ('spaces' | 'x' | 'y')[]) =>
    level.map.sections.filter((it, at) =>
      keys.some((key) => it[key] !== before.map.sections[at][key]),
    )
  const moved = changed('x', 'y').map(({ id }) => id)
  const news = [
    made.news,
    ...changed('spaces').map(({ id, spaces }) => `${id} now has ${spaces} spaces.`),
    ...(moved.length > 0 ? [`${listedBriefly(moved)} moved to make room.`] : []),
  ]
  return { ...made, level, news: news.join(' ') }
}
