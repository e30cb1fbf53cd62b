import { readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs'
import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { s47 } from '../../support/command'

const contents = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  )

const bundled = contents('scenarios')
const count = Object.keys(bundled).length

test('copies everything, sub-folders too, into a folder that it makes', () => {
  const { folder, ...run } = s47('examples new/levels')
  expect(run).toEqual({ exit: 0, out: `Copied ${count} example files to new/levels.\n`, err: '' })
  expect(contents(join(folder, 'new/levels'))).toEqual(bundled)
})

test('run again, it fills the gaps, and keeps and names what differs', () => {
  const { folder } = s47('examples .')
  const [edited, link] = [join(folder, 'cargo-bay.s47.json'), join(folder, 'lift-shaft.s47.json')]
  writeFileSync(edited, 'my work')
  rmSync(join(folder, 'docking-arm.s47.json'))
  rmSync(link)
  symlinkSync('nowhere', link)

  const { exit, out, err } = s47(`examples ${folder}`)
  expect(exit).toBe(0)
  expect(out).toBe(`Copied 1 example file to ${folder}. It already had ${count - 3}.\n`)
  expect(err.trim().split('\n')).toEqual([
    expect.stringContaining(`${edited}: It differs from the example, so it was kept.`),
    expect.stringContaining(link),
  ])
  expect(readFileSync(edited, 'utf8')).toBe('my work')
  expect(readlinkSync(link)).toBe('nowhere')
})

test.each([
  ['taken', 'taken: This is a file, not a folder.'],
  ['taken/levels', 'Part of its path is not a folder.'],
])('exits 2 if %s cannot be a folder', (folder, message) => {
  const run = s47(`examples ${folder}`, { taken: 'text' })
  expect(run).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(message) })
})
