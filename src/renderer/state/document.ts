import { listedBriefly } from '@shared/base/text'
import type { Pruned } from '@shared/format/references'
import type { AnyLevel } from '@shared/level/ruleset'
import { mustStayWithinLimits } from '@shared/level/within-limits'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useNotices } from './notices'
import { usePending } from './pending'
import { useRulesets } from './provided'

interface UndoEntry {
  /** The edit's name. */
  label: string
  level: AnyLevel
}

const MOST_STEPS = 1000

/** The open level, as an immutable value, and the values that undo and redo lead to. */
export const useDocument = defineStore('document', () => {
  const [notices, pending] = [useNotices(), usePending()]
  const rulesets = useRulesets()
  const level = shallowRef(Object.values(rulesets)[0].newLevel())
  /** How the level would be if the drag in progress ended now. Only the canvas shows it. */
  const preview = shallowRef<AnyLevel>()
  const past = shallowRef<UndoEntry[]>([])
  const future = shallowRef<UndoEntry[]>([])
  /** Goes up with each level opened, for those who must then start afresh. */
  const opened = ref(0)

  function load(next: AnyLevel): void {
    for (const work of pending.dependentWork) work.drop()
    preview.value = undefined
    past.value = []
    future.value = []
    replace(next)
    opened.value++
  }

  function replace(next: AnyLevel): void {
    // An offer is about the level as it was.
    if (notices.passing?.offer) notices.dismiss(notices.passing)
    level.value = next
  }

  /** Makes one undo step. @throws EditError, leaving the level as it was. */
  function edit(label: string, change: (level: AnyLevel) => AnyLevel): void {
    preview.value = undefined
    const changed = change(level.value)
    if (changed === level.value) return
    // A new name may be what a broken reference meant, as the reader would find on reopening.
    const ruleset = rulesets[changed.ruleset]
    const next = ruleset.wellSpelt(changed)
    mustStayWithinLimits(ruleset, level.value, next)
    past.value = [...past.value.slice(1 - MOST_STEPS), { label, level: level.value }]
    future.value = []
    replace(next)
  }

  /** Deletes, and says what else had to go. */
  function remove(what: string, removal: (level: AnyLevel) => Pruned<AnyLevel>): void {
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
    ruleset: computed(() => rulesets[level.value.ruleset]),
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

/**
 * The document as one game's own code sees it, which can be asked for only once a level of that
 * game is open. It holds on to that level while another game's is open, and makes no edit then.
 */
export const defineGameDocument = <Level extends AnyLevel>(id: Level['ruleset']) =>
  defineStore(`${id}-document`, () => {
    const doc = useDocument()
    const isOwn = (it?: AnyLevel): it is Level => it?.ruleset === id
    const first = doc.level
    if (!isOwn(first)) throw new Error(`No level of ${id} is open.`)
    const level = computed<Level>((last = first) => (isOwn(doc.level) ? doc.level : last))
    const preview = computed({
      get: () => (isOwn(doc.preview) ? doc.preview : undefined),
      set: (next) => (doc.preview = next),
    })
    return {
      level,
      preview,
      shown: computed(() => preview.value ?? level.value),
      opened: computed(() => doc.opened),
      undo: doc.undo,
      edit: (label: string, change: (level: Level) => Level) =>
        doc.edit(label, (it) => (isOwn(it) ? change(it) : it)),
      remove: (what: string, removal: (level: Level) => Pruned<Level>) =>
        doc.remove(what, (it) => (isOwn(it) ? removal(it) : { level: it, went: [] })),
    }
  })
