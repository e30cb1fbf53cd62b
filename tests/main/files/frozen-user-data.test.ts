// What the first release left in the app's own folder. A later one must still find all of it.
import { putTogether } from '@renderer/persistence/draft-keeper'
import { draftShape } from '@shared/host/persistence'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { campaignRequests } from '../../../src/main/files/campaign-requests'
import { ChosenFiles } from '../../../src/main/files/chosen-files'
import { draftRequests } from '../../../src/main/files/drafts'
import { EarlierVersions } from '../../../src/main/files/earlier-versions'
import { LibraryFolder, RecentFiles, Remembered } from '../../../src/main/files/remembered'
import { stampOf } from '../../../src/main/files/stamps'
import { HOME } from '../../../src/main/pages'
import { placeSchema } from '../../../src/main/window-place'
import { unusedFields } from '../../support/fields'
import { frozenFile, KINDS } from '../../support/files'
import { temporaryFolder } from '../../support/folder'
import { bytesOf } from '../../support/level'

vi.mock('electron', () => ({}))

const FOLDER = 'tests/fixtures/format-1/user-data'
const [PATH, LEVEL] = ['/levels/station.s47.json', frozenFile('escape/every-field.s47.json')]
const ORIGINALS = { level: LEVEL, campaign: frozenFile('every-game.campaign.json') }

test('the folder keeps its name, which is the product’s', () => {
  const { productName } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(productName).toBe('Spaceship 47 Level Editor')
})

test('the window keeps its origin, to which its local storage belongs', () => {
  expect(HOME).toBe('app://editor/')
})

describe('unsaved work', () => {
  const files = new ChosenFiles()
  const host = draftRequests(`${FOLDER}/unsaved`, files)
  const draftOf = async (kind) => (await host.drafts()).find((it) => it.kind === kind)

  test.each(Object.keys(ORIGINALS))('on a %s comes back whole', async (kind) => {
    const { id, text, pictureId } = await draftOf(kind)
    const picture = pictureId && (await host.draftPicture(id, pictureId))
    const { read } = KINDS[kind]
    expect(read(bytesOf(putTogether(text, picture)))).toEqual(read(bytesOf(ORIGINALS[kind])))
  })

  test('knows its file, and has every field that a draft can', async () => {
    const { file } = await draftOf('level')
    expect([files.pathOf(file.handle), file.stamp]).toEqual([PATH, stampOf(LEVEL)])
    const later = await draftRequests(`${FOLDER.replace('-1', '-2')}/unsaved`, files).drafts()
    const all = JSON.parse(JSON.stringify([await draftOf('level'), ...later]))
    expect(unusedFields(draftShape, all)).toEqual([])
  })
})

test('an earlier version comes back byte for byte, with its picture', async () => {
  const versions = new EarlierVersions(`${FOLDER}/versions`)
  const [{ id, time }] = await versions.list(PATH)
  expect([time, String(await versions.read(PATH, id, 'whole'))]).toEqual([1798000000000, LEVEL])
})

test('the levels folder and the window’s place are remembered', () => {
  expect(new LibraryFolder(`${FOLDER}/library.json`, '/usual').path).toBe('/levels')
  expect(new Remembered(`${FOLDER}/window.json`, placeSchema).value).toEqual({
    ...{ x: 20, y: 30, width: 1200, height: 800 },
    isMaximised: true,
  })
})

test('so are the recent files', () => {
  const folder = temporaryFolder()
  const [store, level] = [join(folder, 'recent.json'), join(folder, 'station.s47.json')]
  // Only those that exist are listed.
  writeFileSync(
    store,
    frozenFile('user-data/recent.json').replace(`"${PATH}"`, JSON.stringify(level)),
  )
  writeFileSync(level, LEVEL)
  expect(new RecentFiles(store).list()).toEqual([level])
})

test('a campaign’s progress is looked for under the same key', async () => {
  const files = new ChosenFiles()
  const { handle } = files.grant('/levels/every-game.campaign.json')
  const progress = JSON.parse(JSON.parse(frozenFile('local-storage.json'))['campaign-progress'])
  expect([await campaignRequests(files).lastingKey(handle)]).toEqual(Object.keys(progress))
})
