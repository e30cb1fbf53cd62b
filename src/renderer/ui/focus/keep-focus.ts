// When the focused control goes or is disabled, a browser drops the focus to the page, and a keyboard user's place with it.

const MENUS = '[role=menu], [role=menubar]'
const OPEN = 'dialog[open], [role=menu]'
const PANELS = 'dialog, aside, main'
/** A key that is held on Undo must not go on to press its neighbour. */
const SPENT = 'button:disabled:not([data-repeats])'

const isDropped = () => document.activeElement?.matches(`body, ${SPENT}`)

const buttonsIn = (area: Element) =>
  [...area.querySelectorAll<HTMLElement>('button:enabled')].filter((it) => it.tabIndex >= 0)

/** Finds, later, the buttons that have taken this one's place in its panel, the nearest first. */
function successorsOf(button: HTMLElement): () => (HTMLElement | undefined)[] {
  const panel = button.closest(PANELS)
  const places: { area: Element; index: number }[] = []
  for (let area = button.parentElement; area && panel?.contains(area); area = area.parentElement)
    places.push({ area, index: buttonsIn(area).indexOf(button) })
  return () =>
    places.map(({ area, index }) => {
      const buttons = buttonsIn(area)
      return buttons[Math.min(index, buttons.length - 1)]
    })
}

/** Gives a dropped focus to where it was before a menu, else to the next button, else to the map. */
export function keepFocus(): void {
  let focused: HTMLElement | undefined
  let heirs: () => (HTMLElement | undefined)[] = () => []

  function restore(): void {
    if (!focused || !isDropped()) return
    // A click on bare text takes the focus away too, and is meant to.
    if (focused.isConnected && !focused.matches(SPENT)) return void (focused = undefined)
    if (document.querySelector('[role=menu]')) return
    const others = ['dialog[open] button', '.map-canvas', 'main [tabindex="0"]', 'main button']
    for (const heir of [...heirs(), ...others.map((it) => document.querySelector<HTMLElement>(it))])
      if (isDropped()) heir?.focus({ preventScroll: true })
  }

  document.addEventListener('focusin', ({ target }) => {
    const control = (focused = target as HTMLElement)
    if (control.closest(MENUS)) return
    // After a click, Space and Enter must not come to press a button that nobody chose.
    const successors = control.matches('button:focus-visible') ? successorsOf(control) : () => []
    heirs = () => [control, ...successors()]
  })
  document.addEventListener('keyup', ({ key }) => {
    const { activeElement, body } = document
    // A browser leaves a control where it is if any of it shows.
    if (key === 'Tab' && activeElement!.clientHeight < innerHeight / 2)
      activeElement!.scrollIntoView({ block: 'nearest' })
    // Esc leaves a field, so that the map's keys work again.
    if (key === 'Escape' && activeElement === body && !document.querySelector(OPEN))
      document.querySelector<HTMLElement>('.map-canvas')?.focus()
  })
  // It waits for any component that moves the focus by itself.
  new MutationObserver(() => focused && setTimeout(restore)).observe(document.body, {
    attributeFilter: ['disabled'],
    childList: true,
    subtree: true,
  })
}
