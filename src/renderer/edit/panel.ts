import type { Path } from '@shared/level/path'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useDocument } from '../shell/document'

export type Tab = 'map' | 'heroes' | 'weapons' | 'enemies' | 'mission'

/** What the side panel is showing. */
export const usePanel = defineStore('panel', () => {
  const doc = useDocument()
  const tab = ref<Tab>('map')
  /** The path of the one entry that is unfolded. */
  const unfolded = ref('')
  const showsProblems = ref(false)

  const unfold = (path: Path | undefined) => void (unfolded.value = path?.join('/') ?? '')
  const isUnfolded = (path: Path) => unfolded.value === path.join('/')

  watch(
    () => doc.opened,
    () => {
      tab.value = 'map'
      unfold(undefined)
    },
  )

  return { tab, unfolded, showsProblems, unfold, isUnfolded }
})
