import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { pdfPageSizes, pdfText } from '../support/pdf'

const ROOT = resolve(import.meta.dirname, '../..')
const CARGO_BAY = join(ROOT, 'scenarios/cargo-bay.s47.json')
let home: string
let folder: string

// Built away from the project, to show that the command needs nothing from node_modules.
beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 's47-export-'))
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }')
  const build = ['build', '--config', 'vite.cli.config.ts', '--outDir', join(home, 'cli')]
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...build, '-l', 'error'], {
    cwd: ROOT,
  })
}, 120_000)
beforeEach(() => void (folder = mkdtempSync(join(home, 'case-'))))
afterAll(() => rmSync(home, { recursive: true, force: true }))

function run(...args: string[]) {
  const command = [join(home, 'cli/s47.js'), 'export', ...args]
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd: folder,
    encoding: 'utf8',
  })
  return { status, stdout, stderr }
}

const written = (name: string) => readFileSync(join(folder, name))

function cargoBayWith(changes: object): string {
  const level = { ...JSON.parse(readFileSync(CARGO_BAY, 'utf8')), ...changes }
  writeFileSync(join(folder, 'level.s47.json'), JSON.stringify(level))
  return 'level.s47.json'
}

describe('s47 export', () => {
  it('writes the sheet on A4, and says nothing', () => {
    expect(run(CARGO_BAY, '--out', 'bay.pdf')).toEqual({ status: 0, stdout: '', stderr: '' })
    expect(pdfPageSizes(written('bay.pdf'))).toEqual([[210, 297]])
    expect(pdfText(written('bay.pdf'))).toContain('Draydun Sniper')
  })

  it('takes a layout and a paper', () => {
    expect(run(CARGO_BAY, '--out', 'BAY.PDF', '--layout', 'sheet', '--paper', 'a3').status).toBe(0)
    expect(pdfPageSizes(written('BAY.PDF'))).toEqual([[297, 420]])
  })

  it('writes warnings to stderr, and the sheet all the same', () => {
    const file = cargoBayWith({ title: 'Bay 船', objectives: [] })
    const { status, stdout, stderr } = run(file, '--out', 'bay.pdf')
    expect([status, stdout]).toEqual([0, ''])
    expect(stderr).toMatch(/^Warning: The level has 1 error.*\nWarning: The fonts lack 船/)
    expect(existsSync(join(folder, 'bay.pdf'))).toBe(true)
  })

  it('exits 1 on an empty map, and leaves an earlier export as it was', () => {
    writeFileSync(join(folder, 'bay.pdf'), 'earlier')
    const { status, stderr } = run(
      cargoBayWith({ map: { sections: [], links: [] } }),
      '--out',
      'bay.pdf',
    )
    expect(status).toBe(1)
    expect(stderr).toMatch(/^level\.s47\.json: The map is empty.*\n$/)
    expect(written('bay.pdf').toString()).toBe('earlier')
  })

  it.each([
    ['another format', [CARGO_BAY, '--out', 'bay.svg'], 'must end in .pdf'],
    ['no --out', [CARGO_BAY], '--out'],
    ['an unknown paper', [CARGO_BAY, '--out', 'bay.pdf', '--paper', 'a5'], 'a4, a3, a2, letter'],
    ['an unknown layout', [CARGO_BAY, '--out', 'bay.pdf', '--layout', 'scroll'], 'sheet'],
    ['a missing level', ['none.s47.json', '--out', 'bay.pdf'], 'There is no such file.'],
    ['a missing folder', [CARGO_BAY, '--out', 'none/bay.pdf'], 'Its folder does not exist.'],
  ])('exits 2 on %s, and writes nothing', (_, args, message) => {
    const { status, stderr } = run(...args)
    expect(status).toBe(2)
    expect(stderr).toContain(message)
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(readdirSync(folder)).toEqual([])
  })
})
