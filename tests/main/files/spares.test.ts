import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { writeAtomically } from '../../../src/main/files/disk'
import { LibraryScanner } from '../../../src/main/files/library-scan'
import { writeNumbered } from '../../../src/main/files/numbered'
import { spareFor } from '../../../src/main/files/spares'
import { temporaryFolder } from '../../support/folder'

const { pid: ENDED } = spawnSync(process.execPath, ['--version'])
const by = (pid: number, holds = 'new') =>
  basename(spareFor('bay', holds)).replace(`-${process.pid}-`, `-${pid}-`)
const elsewhere = (holds = 'new') => `.s47-00000000-${ENDED}-${randomUUID()}.${holds}`
const unsigned = () => `.s47-${randomUUID()}.new`

test.each([
  ['a save', (folder) => writeAtomically(join(folder, 'bay.png'), 'a')],
  ['an export', (folder) => writeNumbered(join(folder, 'bay.png'), [Buffer.of(1), Buffer.of(2)])],
  ['listing the library', (folder) => new LibraryScanner().scan(folder)],
])('%s clears what a kill left, and nothing that may be in use', async (_, work) => {
  const folder = temporaryFolder()
  function left(name: string, hours = 0) {
    const time = new Date(Date.now() - hours * 3_600_000)
    writeFileSync(join(folder, name), '')
    utimesSync(join(folder, name), time, time)
    return name
  }
  left(by(ENDED))
  left(by(ENDED, 'old'))
  left(by(process.ppid), 25)
  left(elsewhere(), 2)
  left(unsigned(), 2)
  const kept = [
    left(by(process.pid)),
    left(by(process.ppid), 2),
    left(elsewhere()),
    left(elsewhere('old'), 100),
    left(unsigned()),
    left('.s47-notes.new', 100),
    by(ENDED),
  ]
  mkdirSync(join(folder, kept.at(-1)))
  await work(folder)
  const hidden = readdirSync(folder).filter((name) => name.startsWith('.'))
  expect(hidden.sort()).toEqual(kept.sort())
})

test('saves to one folder at the same time leave each other alone', async () => {
  const folder = temporaryFolder()
  const names = [...'abcdefgh']
  await Promise.all(names.map((name) => writeAtomically(join(folder, name), name)))
  expect(readdirSync(folder).sort()).toEqual(names)
})
