import { execFileSync } from 'node:child_process'
import type { designerInWindow } from '../tests/e2e/support/window'

export type App = ReturnType<typeof designerInWindow>

export const picturePath = (name: string) => `docs/images/${name}.png`

/** Takes a picture down to 256 colours, and about a third of its size. */
export function shrink(path: string) {
  execFileSync('mogrify', ['-strip', '+dither', '-colors', '256', '-type', 'Palette', path])
}

export async function shoot(app: App, name: string) {
  await app.frame()
  await app.page.screenshot({ path: picturePath(name) })
  shrink(picturePath(name))
}

export async function poseWindow(app: App, width: number, height: number) {
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  await app.resize(width, height)
}
