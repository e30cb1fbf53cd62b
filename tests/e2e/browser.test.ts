import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { pdfText } from '../support/pdf'
import { runtime, startApp } from './support/app'

it('without Electron, starting says so in a line and serves the app on loopback', async () => {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env
  const child = spawn(process.execPath, ['scripts/start.js'], {
    env: { ...env, BROWSER: 'none', ELECTRON_OVERRIDE_DIST_PATH: temporaryFolder() },
  })
  onTestFinished(() => void child.kill())
  let said = ''
  child.stdout.on('data', (text) => (said += text))
  await expect.poll(() => said, { timeout: 100_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+/)
  expect(said).toContain(
    'Electron could not be downloaded, so the editor runs in your browser instead.\n',
  )
  const page = await fetch(/http:\S+/.exec(said)[0])
  expect(await page.text()).toContain('Spaceship 47 Level Editor')
})

it.runIf(runtime.chromium)('edits, plays, saves, opens and exports in a browser', async () => {
  const app = await startApp({ inBrowser: true })
  const [path, pdf] = [join(app.folder, 'a.s47.json'), join(app.folder, 'a.pdf')]
  await app.openExample()
  await app.click('K')
  await app.enter('Name', 'Galley')
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.click('B')
  expect(await app.page.getByRole('log').innerText()).toContain('Ines moves from A to B.')

  await app.menu('new')
  await app.saveFile(path, () => app.answer('Save'))
  await expect.poll(async () => (await app.level()).title).toBe('Untitled level')
  await app.openFile(path, () => app.menu('open'))
  await expect.poll(() => app.section('K')).toMatchObject({ name: 'Galley' })

  expect(await app.saveFile(pdf, () => app.menu('export-pdf'))).toBe('Cargo Bay.pdf')
  expect(pdfText(readFileSync(pdf))).toContain('Galley')
})
