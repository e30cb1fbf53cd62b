// Every test begins at the start screen, so these spare it work that no test here looks at.
import { vi } from 'vitest'

vi.mock('@renderer/canvas/LevelThumbnail.vue', () => ({ default: () => null }))

vi.mock('@renderer/features/campaign/bundled', async (original) => {
  const real = await original()
  let examples
  const templates = {}
  return {
    ...real,
    bundled: () => (examples ??= real.bundled()),
    bundledTemplate: (stem) => (templates[stem] ??= real.bundledTemplate(stem)),
  }
})
