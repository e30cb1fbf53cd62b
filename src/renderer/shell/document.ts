import type { Pruned } from '@shared/level/references'
import { mustStayWithinLimits } from '@shared/rulesets/spaceship47/edits/limits'
import { newLevel } from '@shared/rulesets/spaceship47/presets'
import { wellSpelt } from '@shared/rulesets/spaceship47/references'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { listedBriefly } from '@shared/text'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useNotices } from './notices'

interface Step {
  /** The edit's name. */
  label: string
  level: Level
}

const MOST_STEPS = 1000

/** The open level, as an immutable value, and the values that undo and redo lead to. */
export const useDocument = defineStore('document', () => {
  const notices = useNotices()
  const level = shallowRef(newLevel())
  /** How the level would be if the drag in progress ended now. Only the canvas shows it. */
  const preview = shallowRef<Level>()
  const past = shallowRef<Step[]>([])
  const future = shallowRef<Step[]>([])
  /** Goes up with each level opened, for those who must then start afresh. */
  const opened = ref(0)

  function load(next: Level): void {
    preview.value = undefined
    past.value = []
    future.value = []
    level.value = next
    opened.value++
  }

  function replace(next: Level): void {
    // An offer is about the level as it was.
    if (notices.passing?.offer) notices.dismiss(notices.passing)
    level.value = next
  }

  /** Makes one undo step. @throws EditError, leaving the level as it was. */
  function edit(label: string, change: (level: Level) => Level): void {
    preview.value = undefined
    const changed = change(level.value)
    if (changed === level.value) return
    // A new name may be what a broken reference meant, as the reader would find on reopening.
    const next = wellSpelt(changed)
    mustStayWithinLimits(level.value, next)
    past.value = [...past.value.slice(1 - MOST_STEPS), { label, level: level.value }]
    future.value = []
    replace(next)
  }

  /** Deletes, and says what else had to go. */
  function remove(what: string, removal: (level: Level) => Pruned<Level>): void {
    const { level: next, went } = removal(level.value)
    edit(`Delete ${what}`, () => next)
    if (went.length === 0) return
    notices.tell(`Deleted ${what}, and with it ${listedBriefly(went, 4)}.`, {
      label: 'Undo',
      accept: undo,
    })
  }

  function travel(from: typeof past, to: typeof past): void {
    const step = from.value.at(-1)
    if (!step) return
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, { label: step.label, level: level.value }]
    replace(step.level)
  }
  const undo = () => travel(past, future)
  const redo = () => travel(future, past)

  return {
    level,
    preview,
    opened,
    shown: computed(() => preview.value ?? level.value),
    undoLabel: computed(() => past.value.at(-1)?.label),
    redoLabel: computed(() => future.value.at(-1)?.label),
    load,
    edit,
    remove,
    undo,
    redo,
  }
})
