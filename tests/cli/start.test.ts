import { expect, it } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { serving } from '../support/serving'

it('without Electron, starting says why and serves the app on loopback', async () => {
  const env = { DISPLAY: ':47', ELECTRON_OVERRIDE_DIST_PATH: temporaryFolder() }
  const { url, said } = await serving(['scripts/start.js'], { env })
  await expect
    .poll(() => said.err)
    .toMatch(/Electron could not be downloaded \(.+\), so the editor runs in your browser instead/)
  expect(await (await fetch(url)).text()).toContain('Spaceship 47 Level Editor')
})
