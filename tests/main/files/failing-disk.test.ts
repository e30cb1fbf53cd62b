import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { open, rename } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { writeAtomically, writeAtomicallyIf } from '../../../src/main/files/disk'
import { temporaryFolder } from '../../support/folder'

vi.mock('node:fs/promises', { spy: true })
afterEach(() => void vi.resetAllMocks())

const real = await vi.importActual<typeof import('node:fs/promises')>('node:fs/promises')
const onPosix = process.platform !== 'win32'
const failure = (code: string) => Object.assign(new Error(code), { code })

function existing() {
  const folder = temporaryFolder()
  const path = join(folder, 'bay.s47.json')
  fs.writeFileSync(path, 'old')
  return { folder, path, left: () => [fs.readFileSync(path, 'utf8'), fs.readdirSync(folder)] }
}

/** Calls `before` ahead of each step that a save takes on the disk. */
function atEachStep(before: (step: string) => void) {
  vi.mocked(rename).mockImplementation(async (from, to) => {
    before('rename')
    return real.rename(from, to)
  })
  vi.mocked(open).mockImplementation(async (path, flags, mode) => {
    const what = flags ? 'file' : 'folder'
    before(`open ${what}`)
    const file = await real.open(path, flags, mode)
    for (const name of ['writeFile', 'sync']) {
      const step = file[name].bind(file)
      file[name] = async (...values) => (before(`${name} ${what}`), step(...values))
    }
    return file
  })
}

test('a kill at any step leaves a whole file, which is flushed before it takes the name', async () => {
  const { path } = existing()
  const seen = []
  atEachStep((step) => seen.push([step, fs.readFileSync(path, 'utf8')]))
  await writeAtomically(path, 'new')
  expect(seen.slice(0, onPosix ? 6 : 5)).toEqual([
    ['open file', 'old'],
    ['writeFile file', 'old'],
    ['sync file', 'old'],
    ['rename', 'old'],
    ['open folder', 'new'],
    // Windows cannot flush a folder.
    ...(onPosix ? [['sync folder', 'new']] : []),
  ])
})

test.each([
  ['open file', 'EACCES', 'Its folder is read-only.'],
  ['open file', 'EROFS', 'The disk is read-only.'],
  ['writeFile file', 'ENOSPC', 'The disk is full.'],
  ['sync file', 'EDQUOT', 'The disk is full.'],
  ['rename', 'EIO', 'The disk is faulty, or has been disconnected.'],
  ['rename', 'EBUSY', 'Another program is holding the file.'],
])('failing to %s with %s says why, and leaves the old file alone', async (at, code, reason) => {
  const { path, left } = existing()
  atEachStep((step) => {
    if (step === at) throw failure(code)
  })
  await expect(writeAtomically(path, 'new')).rejects.toThrow(`${path}: ${reason}`)
  expect(left()).toEqual(['old', ['bay.s47.json']])
})

test.runIf(onPosix)('a disk that takes only the start of the file leaves the old one', () => {
  const { path, left } = existing()
  const command = [resolve('out/cli/s47.js'), 'format', 'scenarios/cargo-bay.s47.json']
  const { stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 2 && exec "$@"', 'sh', process.execPath, ...command, '--out', path],
    { encoding: 'utf8' },
  )
  expect(stderr).toContain('The file is too large for this disk.')
  expect(left()).toEqual(['old', ['bay.s47.json']])
})

test('waits for another program to let go of the file', async () => {
  const { path, left } = existing()
  vi.mocked(rename).mockRejectedValueOnce(failure('EBUSY')).mockRejectedValueOnce(failure('EPERM'))
  await writeAtomically(path, 'new')
  expect(left()).toEqual(['new', ['bay.s47.json']])
})

test('does not write over what that program wrote meanwhile', async () => {
  const { path, left } = existing()
  vi.mocked(rename).mockImplementationOnce(async () => {
    fs.writeFileSync(path, 'theirs')
    throw failure('EBUSY')
  })
  expect(await writeAtomicallyIf(path, 'new', async () => left()[0] === 'old')).toBe(false)
  expect(left()).toEqual(['theirs', ['bay.s47.json']])
})

test.runIf(onPosix)('a link stays a link, even one whose file is gone', async () => {
  const { folder, path } = existing()
  const link = join(folder, 'link')
  fs.symlinkSync('bay.s47.json', link)
  for (const text of ['through the link', 'put back']) {
    await writeAtomically(link, text)
    expect([fs.readlinkSync(link), fs.readFileSync(path, 'utf8')]).toEqual(['bay.s47.json', text])
    fs.rmSync(path)
  }
  fs.symlinkSync('link', path)
  await expect(writeAtomically(link, '')).rejects.toThrow('It is a link that leads back to itself.')
})
