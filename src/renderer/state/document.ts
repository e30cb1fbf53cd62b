import { listedBriefly } from '@shared/base/text'
import type { Pruned } from '@shared/format/references'
import type { AnyLevel, Ruleset } from '@shared/level/ruleset'
import { mustStayWithinLimits } from '@shared/level/within-limits'
import { rulesetOf, RULESETS } from '@shared/registry/rulesets'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useNotices } from './notices'
import { dependentWork } from './pending'

interface UndoEntry {
  /** The edit's name. */
  label: string
  level: AnyLevel
}

const MOST_STEPS = 1000

/** The open level, as an immutable value, and the values that undo and redo lead to. */
export const useDocument = defineStore('document', () => {
  const notices = useNotices()
  const level = shallowRef(RULESETS.spaceship47.newLevel())
  /** How the level would be if the drag in progress ended now. Only the canvas shows it. */
  const preview = shallowRef<AnyLevel>()
  const past = shallowRef<UndoEntry[]>([])
  const future = shallowRef<UndoEntry[]>([])
  /** Goes up with each level opened, for those who must then start afresh. */
  const opened = ref(0)

  function load(next: AnyLevel): void {
    for (const work of dependentWork) work.drop()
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
    const next = rulesetOf(changed).wellSpelt(changed)
    mustStayWithinLimits(level.value, next)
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
    ruleset: computed(() => rulesetOf(level.value)),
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

type Document = ReturnType<typeof useDocument>

/** The document as one ruleset's own code sees it. */
export interface DocumentOf<Level> extends Pick<Document, 'opened' | 'undo'> {
  /** Whether the open level is of this ruleset. While it is not, `level` is a new one, so that watchers stay safe. */
  readonly isOpen: boolean
  readonly level: Level
  readonly shown: Level
  preview: Level | undefined
  edit(label: string, change: (level: Level) => Level): void
  remove(what: string, removal: (level: Level) => Pruned<Level>): void
}

export function documentOf<Level extends AnyLevel>(
  ruleset: Pick<Ruleset<Level>, 'id' | 'newLevel'>,
) {
  const blank = ruleset.newLevel()
  const isOwn = (level?: AnyLevel): level is Level => level?.ruleset === ruleset.id
  const own = (level: AnyLevel) => (isOwn(level) ? level : blank)
  const unchanged = (level: AnyLevel) => ({ level, went: [] })
  return (): DocumentOf<Level> => {
    const doc = useDocument()
    return {
      get isOpen() {
        return isOwn(doc.level)
      },
      get level() {
        return own(doc.level)
      },
      get shown() {
        return own(doc.shown)
      },
      get preview() {
        return isOwn(doc.preview) ? doc.preview : undefined
      },
      set preview(level) {
        doc.preview = level
      },
      get opened() {
        return doc.opened
      },
      undo: doc.undo,
      edit: (label, change) => doc.edit(label, (level) => (isOwn(level) ? change(level) : level)),
      remove: (what, removal) =>
        doc.remove(what, (level) => (isOwn(level) ? removal(level) : unchanged(level))),
    }
  }
}
