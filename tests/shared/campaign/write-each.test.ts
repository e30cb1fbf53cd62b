import { writeAll, writeEach } from '@shared/campaign/write-each'
import { FileError } from '@shared/format/file-error'
import { expect, test } from 'vitest'

const good = (path: string) => ({ path, write: async () => {} })
const bad = (path: string) => ({
  path,
  write: () => Promise.reject(new FileError(path, 'The disk is full.')),
})

test('the report says of each file whether it was written', async () => {
  expect(await writeEach([good('a')])).toEqual({ isComplete: true, report: 'Saved a.' })
  expect(await writeEach([good('a'), bad('b'), good('c')])).toEqual({
    isComplete: false,
    report: 'Saved a and c. b was not changed: The disk is full.',
  })
  expect((await writeEach([bad('b')])).report).toMatch(/^No file was changed\./)
})

test('where all must be written and one cannot be, the others are put back', async () => {
  const [before, after] = [Uint8Array.of(1), Uint8Array.of(2)]
  const disk = new Map<string, Uint8Array>()
  const writing = writeAll(
    ['a', 'b', 'c'].map((path) => ({ path, before, after })),
    async ({ path }, bytes) => (path === 'b' ? bad(path).write() : void disk.set(path, bytes)),
  )
  await expect(writing).rejects.toThrow('b: The disk is full. No level was changed.')
  expect([...disk]).toEqual([['a', before]])
})
