// What the first release left in a browser's IndexedDB. A later one must still find all of it.
import { putTogether } from '@renderer/persistence/draft-keeper'
import { expect, test, vi } from 'vitest'
import { browserDrafts } from '../../src/renderer/host/browser-drafts'
import { frozenFile, KINDS } from '../support/files'
import { bytesOf } from '../support/level'

vi.mock('idb-keyval', async () => {
  const stored = JSON.parse((await import('../support/files')).frozenFile('indexed-db.json'))
  return {
    createStore: (database, store) => stored[database][store],
    keys: async (store) => Object.keys(store),
    get: async (key, store) => store[key],
    getMany: async (keys, store) => keys.map((key) => store[key]),
  }
})

test('unsaved work comes back with its picture', async () => {
  const host = browserDrafts()
  const [{ id, text, pictureId, file }] = await host.drafts()
  const level = KINDS.level.read(bytesOf(putTogether(text, await host.draftPicture(id, pictureId))))
  const original = KINDS.level.read(bytesOf(frozenFile('escape/every-field.s47.json')))
  // Its map had been nudged.
  expect({ ...level, map: original.map }).toEqual(original)
  expect(level.map.background.image).toBe(original.map.background.image)
  expect(file.name).toBe('every-field.s47.json')
})
