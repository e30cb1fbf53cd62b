import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useWorkers } from '@renderer/state/provided'
import { WorkerPool } from '@shared/base/worker-pool'
import type { Checks } from '@shared/level/review'
import type { AnyLevel } from '@shared/level/ruleset'
import { doubtsAfterParting } from '@shared/map/twins'
import { withoutBackground } from '@shared/play/game-file'
import { until, watchDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useEditable } from './editing'

const MILLISECONDS_OF_REST = 80

/** The level's problems. A worker finds them, so that drawing and typing never wait. */
export const useProblems = defineStore('problems', () => {
  const doc = useDocument()
  const reviewer = new WorkerPool<Checks['reviewLevel']>(
    useWorkers().problems,
    'The level could not be checked.',
  )
  const found = shallowRef<
    { level: AnyLevel; opened: number } & ReturnType<Checks['reviewLevel']>
  >()
  /** False from the opening of a level until its first list is ready. */
  const isOfThisLevel = computed(() => found.value?.opened === doc.opened)
  let isBusy = false

  async function catchUp(): Promise<void> {
    if (isBusy) return
    isBusy = true
    try {
      while (found.value?.level !== doc.level || !isOfThisLevel.value) {
        // Even copying a large level to the worker would show as a stutter.
        await until(() => usePending().dragging).toBeUndefined()
        const { level, opened } = doc
        const reviewed = await reviewer.call((review) => review(withoutBackground(level)))
        found.value = { level, opened, ...reviewed }
      }
    } finally {
      isBusy = false
    }
  }

  watchDebounced([() => doc.level, () => doc.opened], catchUp, {
    debounce: MILLISECONDS_OF_REST,
    immediate: true,
  })

  // The error that lists the doubtful uses of a shared letter goes with any edit that reletters it.
  watch([() => doc.level, () => doc.opened], ([level, opened], [before, openedBefore]) => {
    const references = () => useEditable()[level.ruleset].checks.references(level)
    const doubts = opened === openedBefore && doubtsAfterParting(before.map, level.map, references)
    if (doubts) useNotices().tell(doubts)
  })

  return {
    isOfThisLevel,
    list: computed(() => (isOfThisLevel.value ? found.value!.problems : [])),
    intended: computed(() => (isOfThisLevel.value ? found.value!.intended : [])),
    /** False while the list is about an earlier level, when its fixes must not be used. */
    isCurrent: computed(() => found.value?.level === doc.level),
  }
})
