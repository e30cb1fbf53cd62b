import * as fs from 'node:fs'
import { access, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { readBytes, writeAtomically } from '../../../src/main/files/disk'
import { temporaryFolder } from '../../support/folder'

vi.mock('node:fs/promises', { spy: true })

const onPosix = process.platform !== 'win32'

/** A folder that holds one file, with "old" in it. */
function existing() {
  const folder = temporaryFolder()
  const path = join(folder, 'bay.s47.json')
  fs.writeFileSync(path, 'old')
  return { folder, path, text: () => fs.readFileSync(path, 'utf8') }
}

describe('reading', () => {
  test('gives the file’s bytes', async () => {
    expect([...(await readBytes(existing().path))]).toEqual([...Buffer.from('old')])
  })

  test('names the path and the cause of a failure', async () => {
    const folder = temporaryFolder()
    const absent = join(folder, 'absent')
    await expect(readBytes(absent)).rejects.toThrow(`${absent}: There is no such file.`)
    await expect(readBytes(folder)).rejects.toThrow(`${folder}: This is a folder, not a file.`)
  })

  test('takes 32 MB and no more', async () => {
    const { path } = existing()
    fs.truncateSync(path, 32 * 2 ** 20)
    expect((await readBytes(path)).length).toBe(32 * 2 ** 20)
    fs.appendFileSync(path, ' ')
    await expect(readBytes(path)).rejects.toThrow('The file is over the limit of 32 MB.')
  })
})

describe('writing', () => {
  test('replaces a file with text or bytes, and leaves nothing else behind', async () => {
    const { folder, path, text } = existing()
    await writeAtomically(path, 'Шлюз')
    expect(text()).toBe('Шлюз')
    await writeAtomically(path, new TextEncoder().encode('a new one').subarray(2, 5))
    expect([text(), fs.readdirSync(folder)]).toEqual(['new', ['bay.s47.json']])
  })

  test('never writes into the old file, so a crash cannot leave half of each', async () => {
    const { folder, path } = existing()
    const sameFile = join(folder, 'same')
    fs.linkSync(path, sameFile)
    await writeAtomically(path, 'new')
    expect(fs.readFileSync(sameFile, 'utf8')).toBe('old')
  })

  test('keeps the later of two saves, even if the disk is slow to start the earlier', async () => {
    const { path, text } = existing()
    vi.mocked(stat).mockImplementationOnce(
      () => new Promise((resolve) => setTimeout(() => resolve(fs.statSync(path)), 100)),
    )
    await Promise.all([writeAtomically(path, 'earlier'), writeAtomically(path, 'later')])
    expect(text()).toBe('later')
  })

  test('goes on with the next save after one fails', async () => {
    const { folder, path, text } = existing()
    vi.mocked(stat).mockResolvedValueOnce(fs.statSync(folder))
    const results = await Promise.allSettled([
      writeAtomically(path, 'earlier'),
      writeAtomically(path, 'later'),
    ])
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled'])
    expect(text()).toBe('later')
  })

  test('names the path and the cause of a failure', async () => {
    const folder = temporaryFolder()
    const lost = join(folder, 'absent', 'bay.s47.json')
    await expect(writeAtomically(lost, '')).rejects.toThrow(`${lost}: Its folder does not exist.`)
    await expect(writeAtomically(folder, '')).rejects.toThrow(
      `${folder}: This is a folder, not a file.`,
    )
  })

  test.runIf(onPosix)('follows a link, and keeps the file’s permissions', async () => {
    const { folder, path, text } = existing()
    fs.chmodSync(path, 0o640)
    fs.symlinkSync(path, join(folder, 'link'))
    await writeAtomically(join(folder, 'link'), 'new')
    expect([text(), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o640])
  })

  test.runIf(onPosix)('leaves a read-only file alone', async () => {
    const { path, text } = existing()
    fs.chmodSync(path, 0o444)
    // Root may write to any file, so it is given the answer that anyone else would get.
    if (process.getuid() === 0)
      vi.mocked(access).mockImplementationOnce(async (file, mode) => {
        if (mode & fs.constants.W_OK && !(fs.statSync(file).mode & 0o200))
          throw Object.assign(new Error('EACCES'), {
            code: 'EACCES',
            syscall: 'access',
            path: file,
          })
      })
    await expect(writeAtomically(path, 'new')).rejects.toThrow('Permission is denied.')
    expect(text()).toBe('old')
  })
})
