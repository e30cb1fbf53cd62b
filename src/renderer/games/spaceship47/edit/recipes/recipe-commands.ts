import { useEditor } from '@renderer/features/edit/editor'
import { reveal } from '@renderer/features/edit/reveal'
import { useSelection } from '@renderer/features/edit/selection'
import { pickTool } from '@renderer/features/edit/tools/pick'
import type { Command } from '@renderer/state/command'
import { useNotices } from '@renderer/state/notices'
import { EditError } from '@shared/format/edits'
import { alarmOf } from '@shared/games/spaceship47/edits/recipes/enemies'
import type { Order, Recipe } from '@shared/games/spaceship47/edits/recipes/recipe'
import {
  follow,
  RECIPE_GROUPS,
  RECIPES,
  subjectsOf,
} from '@shared/games/spaceship47/edits/recipes/recipes'
import { useSpaceship47 } from '../../document'
import RecipeQuestion from './RecipeQuestion.vue'

export const RECIPE_MENU = RECIPE_GROUPS.map((ids) => ids.map((id) => `recipe-${id}`))

function make(recipe: Recipe, order: Order): void {
  const doc = useSpaceship47()
  const { level, news, path } = follow(doc.level, recipe, order)
  doc.edit(recipe.label, () => level)
  useEditor().picker = undefined
  useNotices().tell(news, { label: 'Show', accept: () => reveal(path) })
}

/** Nothing changes until its question, if it has one, is answered. */
function begin(recipe: Recipe, ids: string[]): void {
  const { level } = useSpaceship47()
  const question = recipe.ask?.(level, ids[0])
  if (!question) return make(recipe, { ids, answer: '' })
  const { text, answers, refusal } = question
  if (answers.length === 0) throw new EditError(`${text} There is nothing to choose from yet.`)
  const take = (answer: string, waitsForAlarm?: boolean) =>
    make(recipe, { ids, answer, waitsForAlarm })
  const tool = pickTool({
    hint: () =>
      `${text} ${refusal ? 'Click a lit section' : 'Choose from the list'}, or press Esc.`,
    paint: 'good',
    chosen: () => (refusal ? answers : []),
    choose: take,
  })
  const offersAlarm = !!recipe.canWaitForAlarm && !!alarmOf(level)
  const banner = { is: RecipeQuestion, props: { question, take, offersAlarm } }
  useEditor().picker = { ...tool, field: recipe.label, banner }
}

export function recipeCommands(): Command[] {
  const [doc, selection] = [useSpaceship47(), useSelection()]
  return Object.entries(RECIPES).map(([id, recipe]) => {
    const subjects = () => subjectsOf(doc.level, recipe, selection.items)
    return {
      id: `recipe-${id}`,
      label: recipe.ask ? `${recipe.label}…` : recipe.label,
      enabled: () => subjects().length > 0,
      run: () => begin(recipe, subjects()),
    }
  })
}
