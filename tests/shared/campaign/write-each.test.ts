import { writeEach } from '@shared/campaign/write-each'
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
