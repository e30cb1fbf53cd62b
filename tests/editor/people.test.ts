import { useAnalysis } from '@renderer/features/analyse/analysis'
import { useHeat } from '@renderer/features/analyse/heat'
import { useSettings } from '@renderer/features/analyse/settings'
import { usePlay } from '@renderer/features/play/play'
import { CHANNELS } from '@shared/host/bridge'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor, type TestEditor } from '../driver/test-editor'
import { bytesOf } from '../support/level'
import { bay, RETURNED } from '../support/playtests'

const written = (app: TestEditor, files: object) =>
  Object.entries(files).map(([name, content]) => {
    writeFileSync(join(app.folder, name), bytesOf(content))
    return join(app.folder, name)
  })
const textOf = (app: TestEditor, role: string, name: string) =>
  app.page.getByRole(role, { name }).innerText()

it('opens games with no level open, and leads from the map to a note and its step', async () => {
  const app = await startEditor()
  useSettings().games = 20
  const importAll = () => app.openFile(written(app, RETURNED), () => app.menu('import-games'))
  await importAll()
  await app.page.getByText(/cannot tell people|less often/).waitFor()
  expect(await textOf(app, 'table', 'Results')).toMatch(/Games\s*2\s*2,000\s*Won\s*50%/)
  expect(await textOf(app, 'list', 'Set apart')).toMatch(/another version[^]*same game as ben/)
  expect(await textOf(app, 'list', 'Not opened')).toContain('cut.game.json')
  expect(useHeat().spots[0]).toMatchObject({ name: 'C', value: 1 })
  useAnalysis().start()
  useAnalysis().stop()
  expect(useAnalysis().tally).toBeUndefined()
  expect(useHeat().spots[0]).toMatchObject({ name: 'C', value: 1 })

  await importAll()
  await app.page.getByText(/Left out 5 games/).waitFor()
  await app.click('C')
  expect(await app.button(/Easy so far/).count()).toBe(0)
  await app.button(/Unfair!\s*ben/).click()
  expect([usePlay().saved.seed, usePlay().timeline.position]).toEqual([2, 4])

  await app.mode('Analyse')
  await app.button(/^dev/).click()
  await app.answer('Open Its Own Copy')
  await app.mode('Analyse')
  expect(await textOf(app, 'list', 'Games')).toMatch(/^dev\s*Lost after 2 rounds, with Ines.\s*$/)
  await app.button('Close these games').click()
  expect(await app.page.getByRole('tab', { name: 'People' }).count()).toBe(0)
})

it('takes a level that is dropped with the games, and closes them with it', async () => {
  const app = await startEditor()
  useSettings().games = 20
  const paths = written(app, { ...RETURNED, 'new.s47.json': bay({ map: 'A-B-C-D' }) })
  app.desktop.window.webContents.ipc.emit(CHANNELS.drop, {}, paths)
  await app.page.getByText('There are no results yet.').waitFor()
  expect(app.level().map.sections).toHaveLength(4)
  await app.openLevel(bay({ title: 'Dock', trackers: {}, map: 'A-B-C-E' }))
  await app.mode('Analyse')
  expect(await app.page.getByRole('tab', { name: 'People' }).count()).toBe(0)
})
