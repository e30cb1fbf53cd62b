import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { campaignRequests } from '../../../src/main/files/campaign-requests'
import { ChosenFiles } from '../../../src/main/files/chosen-files'
import { temporaryFolder } from '../../support/folder'
import { bytesOf, levelOf } from '../../support/level'

function setUp() {
  const root = temporaryFolder()
  const at = (path: string) => join(root, path)
  mkdirSync(at('home/decks'), { recursive: true })
  writeFileSync(at('home/c.json'), bytesOf({ format: 1, title: '', levels: [] }))
  writeFileSync(at('home/notes.json'), '{}')
  for (const path of ['out.s47.json', 'home/a.s47.json', 'home/decks/b.s47.json'])
    writeFileSync(at(path), bytesOf(levelOf()))
  symlinkSync(at('out.s47.json'), at('home/link.s47.json'))
  symlinkSync(root, at('home/up'))
  symlinkSync(at('home'), at('shortcut'))
  const files = new ChosenFiles()
  const handle = (path: string) => files.grant(at(path)).handle
  return { ...campaignRequests(files), at, handle, campaign: handle('home/c.json') }
}

test('a level within the folder is read, also when the folder is reached by a link', async () => {
  const { readListed, handle } = setUp()
  const { name, bytes } = await readListed(handle('shortcut/c.json'), 'decks/b.s47.json')
  expect([name, JSON.parse(String(bytes))]).toEqual(['b.s47.json', levelOf()])
})

test.each([
  ['../out.s47.json', 'outside the campaign’s folder'],
  ['link.s47.json', 'outside the campaign’s folder'],
  ['up/out.s47.json', 'outside the campaign’s folder'],
  ['notes.json', 'not a level'],
  ['decks', 'not an ordinary file'],
  ['gone.s47.json', 'no such file'],
])('%s is refused', async (path, cause) => {
  const { readListed, campaign } = setUp()
  await expect(readListed(campaign, path)).rejects.toThrow(cause)
})

test('only a campaign opens up its folder', async () => {
  const { readListed, handle } = setUp()
  await expect(readListed(handle('home/a.s47.json'), 'decks/b.s47.json')).rejects.toThrow(
    'not a campaign',
  )
})

test('a chosen file has a path only if it really is within the folder', async () => {
  const { pathIn, campaign, handle } = setUp()
  expect(await pathIn(campaign, handle('home/decks/b.s47.json'))).toBe('decks/b.s47.json')
  expect(await pathIn(campaign, handle('out.s47.json'))).toBeUndefined()
  expect(await pathIn(campaign, handle('home/link.s47.json'))).toBeUndefined()
})

test('a copy replaces nothing, and stays in the folder', async () => {
  const { copyInto, campaign, at } = setUp()
  const bytes = bytesOf(levelOf({ title: 'Copy' }))
  expect(await copyInto(campaign, 'a.s47.json', bytes)).toBe('a 2.s47.json')
  expect(await copyInto(campaign, 'link.s47.json', bytes)).toBe('link 2.s47.json')
  expect(await copyInto(campaign, '../x.json', bytes)).toBe('x.s47.json')
  expect(readFileSync(at('home/a 2.s47.json'), 'utf8')).toContain('Copy')
  expect(readFileSync(at('home/a.s47.json'), 'utf8')).not.toContain('Copy')
})
