import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import { startsWith, type Path } from '@shared/format/path'
import { defineStore } from 'pinia'
import { nextTick, ref, shallowRef, watch } from 'vue'

/** Enough for the body of a tab that has just been chosen, which takes several. */
const TICKS_TO_MOUNT = 8

/** What the side panel is showing. */
export const usePanel = defineStore('panel', () => {
  const [doc, view] = [useDocument(), useWindow()]
  const tab = ref('map')
  /** Each entry, and part of one, that this path leads through is unfolded. */
  const unfolded = shallowRef<Path>([])
  const showsProblems = ref(false)

  const unfold = (path: Path = []) => void (unfolded.value = path)
  const isUnfolded = (path: Path) => startsWith(unfolded.value, path)

  /** Brings a tab forward, and the panel too if it is hidden. */
  function show(wanted: string): void {
    tab.value = wanted
    view.showsPanel = true
  }

  /** Puts the focus in the form that is showing: in its main field, or else its first. */
  async function focusForm(): Promise<void> {
    view.showsPanel = true
    await nextTick()
    const find = (field: string) =>
      document.querySelector<HTMLInputElement>(`.side-panel [data-form] ${field}`)
    const field = find('[data-main-field]') ?? find(':is(input, textarea)')
    field?.select()
  }

  /** Puts the focus in the field for `path`, or else in the nearest part that holds it, and gives that. */
  async function focusField(path: Path): Promise<HTMLElement | undefined> {
    for (let tick = 0; tick < TICKS_TO_MOUNT; tick++) await nextTick()
    const fields = [...document.querySelectorAll<HTMLElement>('.side-panel [data-path]')]
    const field = path
      .map((_, depth) => path.slice(0, depth + 1).join())
      .flatMap((key) => fields.filter((it) => it.dataset.path === key))
      .at(-1)
    const control =
      field?.querySelector<HTMLElement>('input, select, textarea') ??
      field?.querySelector('button') ??
      field
    control?.focus({ preventScroll: true })
    if (control instanceof HTMLInputElement) control.select()
    field?.scrollIntoView({ block: 'nearest' })
    return field
  }

  watch([() => doc.opened, () => doc.ruleset], () => {
    tab.value = 'map'
    unfold()
  })

  return { tab, unfolded, showsProblems, show, unfold, isUnfolded, focusForm, focusField }
})
