// The second click of a double-click would act again, on whatever has slid under the pointer.

/** Marks a control that is meant to be pressed again and again, or that counts its own clicks. */
const REPEATS = '[data-repeats]'

const controlOf = ({ target }: Event) => (target as Element).closest(REPEATS) ?? target

/** Makes a double-click, or a held Enter, press a control once. */
export function guardDoubleClicks(): void {
  let first: EventTarget | null = null

  function swallow<Name extends keyof DocumentEventMap>(
    name: Name,
    isUnwanted: (event: DocumentEventMap[Name]) => boolean,
  ) {
    const listener = (event: DocumentEventMap[Name]) => {
      if (!isUnwanted(event)) return
      event.preventDefault()
      event.stopPropagation()
    }
    document.addEventListener(name, listener, { capture: true })
  }
  const repeats = ({ target }: Event) => !!(target as Element).closest(REPEATS)

  // Lists, tabs and sliders act on the press. One in the same place as the first selects a word.
  swallow('mousedown', (event) => {
    if (event.detail <= 1) first = controlOf(event)
    return controlOf(event) !== first
  })
  swallow('click', (event) => event.detail > 1 && !(repeats(event) && controlOf(event) === first))
  swallow(
    'keydown',
    (event) =>
      event.repeat &&
      event.key === 'Enter' &&
      event.target instanceof HTMLButtonElement &&
      !repeats(event),
  )
}
