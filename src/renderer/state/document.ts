import { listedBriefly } from '@shared/base/text'
import type { Pruned } from '@shared/format/references'
import { keepFurnished } from '@shared/level/furnishing/furnish'
import type { AnyLevel } from '@shared/level/ruleset'
import { mustStayWithinLimits } from '@shared/level/within-limits'
import { useManualRefHistory } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch, type WatchOptions } from 'vue'
import { useNotices } from './notices'
import { usePending } from './pending'
import { useRulesets } from './provided'

interface UndoEntry {
  level: AnyLevel
  /** The name of the edit that made it. */
  label?: string
}

const MOST_STEPS = 1000

/** The open level, as an immutable value, and the values that undo and redo lead to. */
export const useDocument = defineStore('document', () => {
  const [notices, pending, rulesets] = [useNotices(), usePending(), useRulesets()]
  const present = shallowRef<UndoEntry>({ level: Object.values(rulesets)[0].newLevel() })
  const level = computed(() => present.value.level)
  const { commit, clear, undo, redo, canUndo, canRedo, redoStack, history } = useManualRefHistory(
    present,
    {
      capacity: MOST_STEPS,
      setSource: (_, entry) => replace(entry),
    },
  )
  /** How the level would be if the drag in progress ended now. Only the canvas shows it. */
  const preview = shallowRef<AnyLevel>()
  /** Goes up with each level opened, for those who must then start afresh. */
  const opened = ref(0)

  function load(next: AnyLevel): void {
    for (const work of pending.dependentWork) work.drop()
    preview.value = undefined
    replace({ level: next })
    commit()
    clear()
    opened.value++
  }

  function replace(next: UndoEntry): void {
    // An offer is about the level as it was.
    if (notices.passing?.offer) notices.dismiss(notices.passing)
    present.value = next
  }

  /** Makes one undo step. @throws EditError, leaving the level as it was. */
  function edit(label: string, change: (level: AnyLevel) => AnyLevel): void {
    preview.value = undefined
    const changed = change(level.value)
    if (changed === level.value) return
    // A new name may be what a broken reference meant, as the reader would find on reopening.
    const ruleset = rulesets[changed.ruleset]
    const next = keepFurnished(level.value, ruleset.wellSpelt(changed), ruleset.drawing.drawLevel)
    mustStayWithinLimits(ruleset, level.value, next)
    replace({ level: next, label })
    commit()
  }

  /** Deletes, and says what else had to go. */
  function remove(what: string, removal: (level: AnyLevel) => Pruned<AnyLevel>): void {
    const { level: next, went } = removal(level.value)
    edit(`Delete ${what}`, () => next)
    if (went.length > 0) offerUndo(`Deleted ${what}, and with it ${listedBriefly(went, 4)}.`)
  }

  const offerUndo = (news: string) => notices.tell(news, { label: 'Undo', accept: undo })

  return {
    level,
    ruleset: computed(() => rulesets[level.value.ruleset]),
    preview,
    opened,
    shown: computed(() => preview.value ?? level.value),
    canUndo,
    canRedo,
    undoLabel: computed(() => (canUndo.value ? present.value.label : undefined)),
    redoLabel: computed(() => redoStack.value.at(0)?.snapshot.label),
    /** The level at each step that undo leads back through, oldest first, and as it is now. */
    history: () => history.value.map(({ snapshot }) => snapshot.level).reverse(),
    load,
    edit,
    remove,
    offerUndo,
    undo,
    redo,
  }
})

/** For what must start afresh with each level that is opened. */
export function whenOpened(reset: () => void, options?: WatchOptions): void {
  const doc = useDocument()
  watch(() => doc.opened, reset, options)
}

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
    }
  })
