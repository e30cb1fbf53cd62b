import { useProgress } from '@renderer/features/campaign/progress'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { unique } from '@shared/base/lists'
import { toggled } from '@shared/format/edits'
import { applyDifferences } from '@shared/games/spaceship47/edits/apply-differences'
import { differences, type Difference } from '@shared/games/spaceship47/edits/differences'
import { renamesFor, withRenames } from '@shared/games/spaceship47/edits/renames'
import { RULESET, type Level } from '@shared/games/spaceship47/model/schema'
import type { AnyLevel } from '@shared/level/ruleset'
import { computed, shallowRef } from 'vue'

const KINDS = {
  heroes: 'Hero',
  weapons: 'weapon',
  powers: 'power',
  statuses: 'status',
  enemyTypes: 'enemy type',
}

const own = (level?: AnyLevel) => (level?.ruleset === RULESET ? (level as Level) : undefined)

const subjectOf = ({ list, name }: Difference) => `${name} (${KINDS[list]})`

/** What the open level would change in the campaign's others, and the designer's choice of it. */
export function applyPlan() {
  const [campaign, doc] = [useCampaign(), useDocument()]
  const [files, { visit }] = [useFiles(), useProgress()]
  const history = doc.history().flatMap((level) => own(level) ?? [])
  const source = history.at(-1)!

  /** Things are compared under their new names, so a renamed weapon is no change to its Hero. */
  function compared(level?: Level) {
    const renames = level ? renamesFor(history, level) : []
    return { renames, found: level ? differences(source, withRenames(level, renames)) : [] }
  }
  const subjectsIn = ({ renames, found }: ReturnType<typeof compared>) =>
    [...renames, ...found].map(subjectOf)

  const others = campaign.distinct
    .filter(({ file }) => file?.handle !== files.file?.handle)
    .map((entry) => ({ ...entry, level: own(entry.level), ...compared(own(entry.level)) }))
  const subjects = unique(others.flatMap(subjectsIn))

  // Levels may differ on purpose, so what was just edited is chosen ahead of the rest.
  const edits = subjectsIn(compared(visit?.opened === doc.opened ? own(visit.level) : undefined))
  const edited = subjects.filter((subject) => edits.includes(subject))
  const chosen = shallowRef(edited.length > 0 ? edited : subjects)
  const unticked = shallowRef<string[]>([])
  const keyOf = (path: string, it: Difference) => JSON.stringify([path, subjectOf(it), it.field])
  const toggle = (path: string, it: Difference) =>
    (unticked.value = toggled(unticked.value, keyOf(path, it)))

  const levels = computed(() =>
    others.map((entry) => {
      const isShown = (it: Difference) => chosen.value.includes(subjectOf(it))
      const isTicked = (it: Difference) =>
        isShown(it) && !it.obstacle && !unticked.value.includes(keyOf(entry.path, it))
      const renamed = entry.level && withRenames(entry.level, entry.renames.filter(isTicked))
      // A thing that keeps its old name is another thing, to which the rest does not apply.
      const kept = entry.renames.filter((it) => !isTicked(it)).map(subjectOf)
      const found = entry.found.filter((it) => !kept.includes(subjectOf(it)))
      const shown = [...entry.renames, ...found].filter(isShown)
      const ticked = shown.filter(isTicked)
      const result =
        ticked.length > 0 ? applyDifferences(source, renamed!, found.filter(isTicked)) : undefined
      return { ...entry, shown, ticked, after: result?.level, notes: result?.notes }
    }),
  )

  return { subjects, chosen, levels, toggle }
}
