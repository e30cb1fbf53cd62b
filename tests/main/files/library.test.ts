import { writeCampaign } from '@shared/campaign/campaign-file'
import { matches } from '@shared/host/library'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ChosenFiles } from '../../../src/main/files/chosen-files'
import * as disk from '../../../src/main/files/disk'
import { libraryRequests } from '../../../src/main/files/library-requests'
import { LibraryFolder, RecentFiles } from '../../../src/main/files/remembered'
import { temporaryFolder } from '../../support/folder'
import { levelOf } from '../../support/level'

const level = (title: string) => JSON.stringify({ ...levelOf(), title })
const campaign = (title: string, ...levels: string[]) => writeCampaign({ format: 1, title, levels })

function libraryOf(contents: Record<string, string | Uint8Array>, overrides = {}) {
  const home = temporaryFolder()
  const root = join(home, 'Levels')
  for (const [name, content] of Object.entries(contents)) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true })
    fs.writeFileSync(join(root, name), content)
  }
  const desktop = {
    ask: vi.fn(async () => 0),
    pickFolder: vi.fn(),
    openFolder: vi.fn(),
    trash: async (path) => fs.renameSync(path, join(home, basename(path))),
    moved: vi.fn(),
    ...overrides,
  }
  const chosen = new ChosenFiles()
  const folder = () => new LibraryFolder(join(home, 'library.json'), root)
  const requests = libraryRequests(folder(), chosen, desktop)
  const list = async () => (await requests.listLibrary()).files
  const handle = async (name) => (await list()).find(({ place }) => place === name).handle
  const onDisk = () =>
    Object.fromEntries(
      fs
        .readdirSync(root, { recursive: true })
        .filter((name) => fs.statSync(join(root, name)).isFile())
        .map((name) => [name, fs.readFileSync(join(root, name), 'utf8')]),
    )
  return { ...requests, home, root, desktop, chosen, folder, list, handle, onDisk }
}

function spyOnDisk(name) {
  const spy = vi.spyOn(disk, name)
  onTestFinished(() => spy.mockRestore())
  return spy
}

describe('the list', () => {
  it('holds levels, campaigns and unreadable files, and nothing else', async () => {
    const { list } = libraryOf({
      'a.s47.json': level('A'),
      'act/plain.json': level('B'),
      'c.campaign.json': campaign('C'),
      'cut.s47.json': '{\n"title": "Cu',
      'a.game.json': '{"actions": []}',
      'settings.json': '{"title": "Private"}',
      '.hidden/d.s47.json': level('D'),
    })
    const rows = (await list()).map((it) => [it.place, it.kind, it.failure ?? it.title])
    expect(rows.sort()).toEqual([
      ['a.s47.json', 'level', 'A'],
      ['act/plain.json', 'level', 'B'],
      ['c.campaign.json', 'campaign', 'C'],
      ['cut.s47.json', 'level', expect.stringContaining('Line 2: The file ends too soon')],
    ])
  })

  it('comes in a few steps, and reads again only what has changed', async () => {
    const names = Array.from({ length: 300 }, (_, index) => [`${index}.s47.json`, level('A')])
    const { list, listLibrary, root } = libraryOf(Object.fromEntries(names))
    const steps = [await listLibrary()]
    while (steps.at(-1).hasMore) steps.push(await listLibrary())
    expect(steps.map(({ files }) => files.length)).toEqual([24, 72, 168, 300])
    const reads = spyOnDisk('readBytes')
    fs.writeFileSync(join(root, '7.s47.json'), level('Changed'))
    fs.rmSync(join(root, '8.s47.json'))
    const files = await list()
    expect(files).toHaveLength(299)
    expect(files.find(({ name }) => name === '7.s47.json').title).toBe('Changed')
    expect(reads).toHaveBeenCalledTimes(1)
  })

  it('is searched by every word, whatever the case and accents', () => {
    expect(matches(' CAFE  deck', 'Café', undefined, 'Upper deck')).toBe(true)
    expect(matches('cafe hold', 'Café', 'Upper deck')).toBe(false)
  })
})

describe('the folder', () => {
  it('is made only when it is needed', async () => {
    const library = libraryOf({})
    expect(await library.listLibrary()).toEqual({ folder: 'Levels', files: [] })
    expect(fs.existsSync(library.root)).toBe(false)
    await library.showInFolder(undefined)
    expect(fs.existsSync(library.root)).toBe(true)
  })

  it('is remembered, and missed if it goes', async () => {
    const library = libraryOf({})
    const other = join(library.home, 'Unplugged')
    library.desktop.pickFolder.mockResolvedValue(other)
    await library.chooseLibrary()
    expect(library.folder().path).toBe(other)
    expect((await library.listLibrary()).failure).toBe('The folder is not there any more.')
    await library.showInFolder(undefined)
    expect(fs.existsSync(other)).toBe(false)
  })

  it('is the only place where files are changed', async () => {
    const library = libraryOf({ 'a.s47.json': level('A') })
    fs.writeFileSync(join(library.home, 'b.s47.json'), level('B'))
    const { handle } = library.chosen.grant(join(library.home, 'b.s47.json'))
    for (const change of [library.trashFile, library.duplicateFile, library.renameFile]) {
      await expect(change(handle, 'c')).rejects.toThrow('no longer in your levels folder')
    }
  })
})

it('duplicates under a free name and title, with the comments', async () => {
  const library = libraryOf({ 'a.s47.json': `// Mine\n${level('Bay')}` })
  const copy = await library.duplicateFile(await library.handle('a.s47.json'))
  await library.duplicateFile(copy.handle)
  expect(library.onDisk()).toEqual({
    'a.s47.json': `// Mine\n${level('Bay')}`,
    'Bay copy.s47.json': `// Mine\n${level('Bay copy')}`,
    'Bay copy 2.s47.json': `// Mine\n${level('Bay copy 2')}`,
  })
})

describe('a rename', () => {
  const FILES = {
    'act/a.s47.json': level('A'),
    'act/near.campaign.json': `// Mine\n${campaign('Near', 'a.s47.json', './a.s47.json')}`,
    'a.s47.json': level('Namesake'),
    'far.campaign.json': campaign('Far', 'a.s47.json', 'act/a.s47.json'),
  }
  const renamed = async (library, stem = 'b', title = 'B') =>
    library.renameFile(await library.handle('act/a.s47.json'), stem, title)

  it('is followed by every campaign that lists the level, and changes nothing else', async () => {
    const library = libraryOf(FILES)
    await renamed(library)
    expect(library.onDisk()).toEqual({
      'act/b.s47.json': level('B'),
      'act/near.campaign.json': `// Mine\n${campaign('Near', 'b.s47.json', './b.s47.json')}`,
      'a.s47.json': level('Namesake'),
      'far.campaign.json': campaign('Far', 'a.s47.json', 'act/b.s47.json'),
    })
  })

  it.each([
    ['a', 'act/a.s47.json'],
    ['A', 'act/A.s47.json'],
    ['../../up', 'act/up.s47.json'],
  ])('to %s gives %s', async (stem, name) => {
    const library = libraryOf({ 'act/a.s47.json': Buffer.from(`\ufeff${level('A')}`, 'utf16le') })
    await renamed(library, stem)
    expect(library.onDisk()).toEqual({ [name]: level('B') })
  })

  it('keeps a link a link', async () => {
    const library = libraryOf({ 'act/real.s47.json': level('A') })
    fs.symlinkSync('real.s47.json', join(library.root, 'act/a.s47.json'))
    await renamed(library)
    expect(fs.readlinkSync(join(library.root, 'act/b.s47.json'))).toBe('real.s47.json')
  })

  it.each([
    ['act/b.s47.json', level('Other'), 'b.s47.json: Another file already has this name.'],
    ['cut.campaign.json', '{"levels": ["act/a.s47.json"', 'may use the level'],
  ])('is refused because of %s', async (name, content, reason) => {
    const library = libraryOf({ ...FILES, [name]: content })
    await expect(renamed(library)).rejects.toThrow(reason)
    expect(library.onDisk()).toEqual({ ...FILES, [name]: content })
  })

  it.each([1, 2, 3])('is wholly undone if write %i fails', async (failing) => {
    const [library, { writeAtomically }] = [libraryOf(FILES), disk]
    let writes = 0
    spyOnDisk('writeAtomically').mockImplementation((...values) =>
      ++writes === failing ? Promise.reject({ code: 'ENOSPC' }) : writeAtomically(...values),
    )
    await expect(renamed(library)).rejects.toThrow('The disk is full.')
    expect(library.onDisk()).toEqual(FILES)
    expect(library.desktop.moved).not.toHaveBeenCalled()
  })
})

describe('the trash', () => {
  const FILES = { 'a.s47.json': level('A'), 'c.campaign.json': campaign('Saga', 'a.s47.json') }

  it('names the campaigns that use a level, and takes no for an answer', async () => {
    const library = libraryOf(FILES)
    library.desktop.ask.mockResolvedValue(1)
    expect(await library.trashFile(await library.handle('a.s47.json'))).toBe(false)
    expect(library.desktop.ask.mock.calls[0][0].detail).toContain('The campaign “Saga” uses')
    expect(library.onDisk()).toEqual(FILES)
  })

  it('leaves the file where there is no trash', async () => {
    const library = libraryOf(FILES, { trash: () => Promise.reject(new Error('No trash')) })
    await expect(library.trashFile(await library.handle('a.s47.json'))).rejects.toThrow('still')
    expect(library.onDisk()).toEqual(FILES)
  })
})

it('remembers the last eight files that still exist, whatever state its store was in', () => {
  const folder = temporaryFolder()
  const [store, ...paths] = [...'s0123456789'].map((name) => join(folder, name))
  for (const path of [store, ...paths]) fs.writeFileSync(path, '[1,')
  const recent = new RecentFiles(store)
  for (const path of [...paths, paths[5]]) recent.add(path)
  recent.move(paths[9], paths[0])
  fs.rmSync(paths[8])
  expect(new RecentFiles(store).list().map((path) => basename(path))).toEqual([...'5076432'])
})

describe.each([
  ['Bay', 'BAY'],
  ['Caf\u00e9', 'Cafe\u0301'],
  ['Straße', 'STRASSE'],
  ['οδος', 'ΟΔΟΣ'],
])('%s and %s, which some disks take for one name', (first, second) => {
  const there = { [`${first}.s47.json`]: level(first) }

  it('are numbered when a level is duplicated', async () => {
    const { duplicateFile, handle } = libraryOf({
      'other.s47.json': level(second),
      [`${first} COPY.s47.json`]: level('A'),
    })
    const copy = await duplicateFile(await handle('other.s47.json'))
    expect(copy.name).toBe(`${second} copy 2.s47.json`)
  })

  it('are kept apart by a rename, which may still respell a file’s own name', async () => {
    const { renameFile, handle, onDisk } = libraryOf({ ...there, 'a.s47.json': level('A') })
    const before = onDisk()
    await expect(renameFile(await handle('a.s47.json'), second)).rejects.toThrow('for one file')
    expect(onDisk()).toEqual(before)
    await renameFile(await handle(`${first}.s47.json`), second)
    expect(Object.keys(onDisk()).sort()).toEqual(['a.s47.json', `${second}.s47.json`].sort())
  })

  it.runIf(process.platform === 'linux')('are pointed out until one is renamed', async () => {
    const library = libraryOf({ ...there, [`${second}.s47.json`]: level(second) })
    expect((await library.listLibrary()).failure).toContain('for one file. Rename one')
    await library.renameFile(await library.handle(`${second}.s47.json`), 'other')
    expect((await library.listLibrary()).failure).toBeUndefined()
  })
})
