// The large parts of the window, between which one key jumps to spare a long run of Tab.

const REGIONS = 'header, aside, footer, [data-region]'
const STOPS = ':is(button, input, select, textarea):enabled, summary, [tabindex="0"]'
/** Where the focus lands in a region, the best first. */
const LANDINGS = ['[data-landing]', '.panel-tabs [aria-selected=true]', '[aria-pressed=true]', '*']

function landingIn(region: HTMLElement): HTMLElement | undefined {
  const stops = [region, ...region.querySelectorAll<HTMLElement>(STOPS)].filter(
    (it) => it.matches(STOPS) && it.closest(REGIONS) === region && it.getClientRects().length > 0,
  )
  return LANDINGS.flatMap((wanted) => stops.filter((it) => it.matches(wanted)))[0]
}

/** Moves the focus to the next region that has something to use, or with -1 to the one before. */
export function focusRegion(step: 1 | -1): void {
  const all = [...document.querySelectorAll<HTMLElement>(REGIONS)]
  if (step < 0) all.reverse()
  // What floats over the map, and is in no region, counts as the map's.
  const here = document.activeElement?.closest(REGIONS) ?? document.querySelector('.map-canvas')
  const next = all.findIndex((it) => it === here) + 1
  const landing = [...all.slice(next), ...all.slice(0, next)].map(landingIn).find(Boolean)
  if (!landing) return
  landing.focus({ preventScroll: true })
  for (const it of [landing.closest(REGIONS)!, landing]) it.scrollIntoView({ block: 'nearest' })
}
