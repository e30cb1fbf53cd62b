import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { pdfText } from '../support/pdf'
import { serving } from '../support/serving'
import { runtime, startApp } from './support/app'

it('without Electron, starting says why and serves the app on loopback', async () => {
  const env = { DISPLAY: ':47', ELECTRON_OVERRIDE_DIST_PATH: temporaryFolder() }
  const { url, said } = await serving(['scripts/start.js'], { env })
  await expect
    .poll(() => said.err)
    .toMatch(/Electron could not be downloaded \(.+\), so the editor runs in your browser instead/)
  expect(await (await fetch(url)).text()).toContain('Spaceship 47 Level Editor')
})

it.runIf(runtime.chromium)('`s47 open FILE` opens it in a browser, whatever its name', async () => {
  const name = `"><b>Żółć $& 100%.s47.json`
  const file = join(temporaryFolder(), name)
  const level = readFileSync('scenarios/cargo-bay.s47.json', 'utf8')
  writeFileSync(file, level.replace('"Cargo Bay"', '"Ładownia </head>"'))
  const { url } = await serving(['out/cli/s47.js', 'open', '--web', file])
  const app = await startApp({ inBrowser: true })
  await app.page.goto(url)
  await expect.poll(() => app.page.title()).toContain('Ładownia </head>')
  expect(await app.peek('files', (files) => files.file.name)).toBe(name)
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
  expect(await app.answer('Don’t Save')).toBe('Save this game?')
  await app.saveFile(path, () => app.answer('Save'))
  await expect.poll(async () => (await app.level()).title).toBe('Untitled level')
  await app.openFile(path, () => app.menu('open'))
  await expect.poll(() => app.section('K')).toMatchObject({ name: 'Galley' })

  expect(await app.saveFile(pdf, () => app.menu('export-pdf'))).toBe('Cargo Bay.pdf')
  expect(pdfText(readFileSync(pdf))).toContain('Galley')
})
