import { execFileSync } from 'node:child_process'
import type { designerAt } from '../tests/e2e/support/designer'
import type { designerInWindow } from '../tests/e2e/support/window'

export type App = ReturnType<typeof designerInWindow>
type AnyWindow = ReturnType<typeof designerAt>

/** How long to wait for the bots. */
export const BOTS = { timeout: 600_000 }

export const picturePath = (name: string) => `docs/images/${name}.png`

/** Takes a picture down to 256 colours, and about a third of its size. */
export function shrink(path: string) {
  execFileSync('mogrify', ['-strip', '+dither', '-colors', '256', '-type', 'Palette', path])
}

export async function poseWindow(app: AnyWindow) {
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  await app.resize(1280, 800)
}

export async function shoot(app: AnyWindow, name: string) {
  // A real click would move the pointer off whatever the picture shows it pointing at.
  await app.button('Dismiss').evaluateAll((all: HTMLElement[]) => all.forEach((it) => it.click()))
  // Thumbnails and pages are painted when the window is idle.
  await app.page.waitForTimeout(2000)
  await app.page.screenshot({ path: picturePath(name) })
  shrink(picturePath(name))
}

/** A PDF's first page, so many pixels high. */
export function shootPdf(pdf: string, name: string, height: number) {
  const path = picturePath(name)
  const options = ['-png', '-singlefile', '-scale-to', String(height)]
  execFileSync('pdftoppm', [...options, pdf, path.replace(/\.png$/, '')])
  shrink(path)
}

export const waitForLiveRate = (app: App) => app.button(/^Bots win (?!.*…)/).waitFor(BOTS)

export async function waitForAnalysis(app: App) {
  await app.page.getByText(/^From [\d,]+ games/).waitFor(BOTS)
  await app.button('Stop analysing').waitFor({ ...BOTS, state: 'detached' })
}
