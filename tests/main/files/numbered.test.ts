import { numberedPaths } from '@shared/host/files'
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import * as disk from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { writeNumbered } from '../../../src/main/files/numbered'
import { temporaryFolder } from '../../support/folder'

vi.mock('node:fs/promises', { spy: true })
const real = await vi.importActual<typeof disk>('node:fs/promises')
afterEach(() => vi.resetAllMocks())

const FIVE = ['a', 'b', 'c', 'd', 'e'].map((text) => Buffer.from(text))
const EARLIER = { 'bay.png': 'one', 'bay-3.png': 'three', 'bay-5.png': 'five' }

function earlierExport() {
  const folder = temporaryFolder()
  for (const [name, text] of Object.entries(EARLIER)) writeFileSync(join(folder, name), text)
  const contents = () =>
    Object.fromEntries(
      readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]),
    )
  return { folder, path: join(folder, 'bay.png'), contents }
}

const failure = (code: string) => Object.assign(new Error(code), { code })

it('gives the first file the name itself, and numbers the rest', () => {
  expect(numberedPaths('v1.2/bay.png', 1)).toEqual(['v1.2/bay.png'])
  expect(numberedPaths('a.b.svg', 3)).toEqual(['a.b.svg', 'a.b-2.svg', 'a.b-3.svg'])
  expect(numberedPaths('v1.2/bay', 2)).toEqual(['v1.2/bay', 'v1.2/bay-2'])
})

it('replaces an earlier export, keeping its permissions, and leaves nothing else', async () => {
  const { path, contents } = earlierExport()
  chmodSync(path, 0o600)
  const { mode } = statSync(path)
  expect(await writeNumbered(path, FIVE)).toEqual(numberedPaths(path, 5))
  expect(contents()).toEqual({
    'bay.png': 'a',
    'bay-2.png': 'b',
    'bay-3.png': 'c',
    'bay-4.png': 'd',
    'bay-5.png': 'e',
  })
  expect(statSync(path).mode).toBe(mode)
})

it('changes nothing if one name is a folder’s', async () => {
  const { folder, path, contents } = earlierExport()
  mkdirSync(join(folder, 'bay-4.png'))
  await expect(writeNumbered(path, FIVE)).rejects.toThrow('bay-4.png: This is a folder')
  expect(contents()).toEqual(EARLIER)
})

it('changes nothing if the disk fills during the third of five', async () => {
  const { path, contents } = earlierExport()
  vi.mocked(disk.writeFile).mockImplementation(async (file, data, options) => {
    await real.writeFile(file, data, options)
    if (data === FIVE[2]) throw failure('ENOSPC')
  })
  await expect(writeNumbered(path, FIVE)).rejects.toThrow('bay-3.png: The disk is full.')
  expect(contents()).toEqual(EARLIER)
})

it('waits for a scanner to let go of each file', async () => {
  const { path, contents } = earlierExport()
  let tries = 0
  vi.mocked(disk.rename).mockImplementation(async (from, to) => {
    if (++tries % 2 === 1) throw failure('EPERM')
    await real.rename(from, to)
  })
  await writeNumbered(path, FIVE)
  expect(Object.values(contents()).sort().join('')).toBe('abcde')
})

it('puts back the first two if another program holds the third', async () => {
  const { path, contents } = earlierExport()
  vi.mocked(disk.rename).mockImplementation(async (from, to) => {
    if (`${from}${to}`.includes('bay-3.png')) throw failure('EBUSY')
    await real.rename(from, to)
  })
  await expect(writeNumbered(path, FIVE)).rejects.toThrow('bay-3.png: Another program')
  expect(contents()).toEqual(EARLIER)
})
