import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import type { Path } from '@shared/format/path'
import { defineStore } from 'pinia'
import { nextTick, ref, shallowRef, watch } from 'vue'

/** What the side panel is showing. */
export const usePanel = defineStore('panel', () => {
  const [doc, view] = [useDocument(), useWindow()]
  const tab = ref('map')
  /** The path of the one entry that is unfolded. */
  const unfolded = shallowRef<Path>([])
  const showsProblems = ref(false)

  const unfold = (path: Path = []) => void (unfolded.value = path)
  const isUnfolded = (path: Path) => unfolded.value.join() === path.join()

  /** Brings a tab forward, and the panel too if it is hidden. */
  function show(wanted: string): void {
    tab.value = wanted
    view.showsPanel = true
  }

  /** Puts the focus in the first field of the form that is showing. */
  async function focusForm(): Promise<void> {
    view.showsPanel = true
    await nextTick()
    document
      .querySelector<HTMLInputElement>('.side-panel [data-form] :is(input, textarea)')
      ?.select()
  }

  watch([() => doc.opened, () => doc.ruleset], () => {
    tab.value = 'map'
    unfold()
  })

  return { tab, unfolded, showsProblems, show, unfold, isUnfolded, focusForm }
})
