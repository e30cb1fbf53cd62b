import { spawnSync } from 'node:child_process'
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  symlinkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { PNG } from 'pngjs'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { bytesOf, levelOf } from '../../support/level'
import { pdfPageSizes, pdfText } from '../../support/pdf'

const ROOT = resolve(import.meta.dirname, '../../..')
const CARGO_BAY = join(ROOT, 'tests/fixtures/levels/cargo-bay.s47.json')
const MATHS_FONT = join(ROOT, 'node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf')
const home = mkdtempSync(join(tmpdir(), 's47-export-'))
/** For where the level does not matter, as it is much quicker to lay out. */
const SMALL = join(home, 'small.s47.json')
const small = levelOf({
  title: 'Second Deck',
  map: 'A-B',
  objectives: [{ kind: 'survive', rounds: 1 }],
})
let folder: string

// Copied away from the project, to show that the command needs nothing from node_modules.
beforeAll(() => {
  writeFileSync(SMALL, bytesOf(small))
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }')
  cpSync(join(ROOT, 'out/cli'), join(home, 'cli'), { recursive: true })
})
beforeEach(() => void (folder = mkdtempSync(join(home, 'case-'))))
afterAll(() => rmSync(home, { recursive: true, force: true }))

function run(...args: string[]) {
  const command = [join(home, 'cli/s47.js'), 'export', ...args]
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, NODE_COMPILE_CACHE: join(home, 'compiled') },
  })
  return { status, stdout, stderr }
}

const written = (name: string) => readFileSync(join(folder, name))

function smallWith(changes: object): string {
  writeFileSync(join(folder, 'level.s47.json'), bytesOf({ ...small, ...changes }))
  return 'level.s47.json'
}

describe('s47 export', () => {
  it('writes the sheet on A4, and says so', () => {
    expect(run(CARGO_BAY, '--out', 'bay.pdf')).toEqual({
      status: 0,
      stdout: 'Wrote 1 page to bay.pdf.\n',
      stderr: '',
    })
    expect(pdfPageSizes(written('bay.pdf'))).toEqual([[210, 297]])
    expect(pdfText(written('bay.pdf'))).toContain('Draydun Sniper')
  })

  it('takes a layout and a paper', () => {
    expect(run(SMALL, '--out', 'BAY.PDF', '--layout', 'book', '--paper', 'a3').status).toBe(0)
    const sizes = pdfPageSizes(written('BAY.PDF'))
    expect(sizes.map((size) => Math.max(...size))).toEqual([420, 420])
  })

  it('writes warnings to stderr, and the sheet all the same', () => {
    const file = smallWith({ title: 'Bay 船', objectives: [] })
    const { status, stderr } = run(file, '--out', 'bay.pdf')
    expect(status).toBe(0)
    expect(stderr).toMatch(/^Warning: The level has 1 error.*\nWarning: The fonts lack 船/)
    expect(existsSync(join(folder, 'bay.pdf'))).toBe(true)
  })

  it('exits 1 on an empty map, and leaves an earlier export as it was', () => {
    writeFileSync(join(folder, 'bay.pdf'), 'earlier')
    const { status, stderr } = run(
      smallWith({ map: { sections: [], links: [] } }),
      '--out',
      'bay.pdf',
    )
    expect(status).toBe(1)
    expect(stderr).toMatch(/^level\.s47\.json: The map is empty.*\n$/)
    expect(written('bay.pdf').toString()).toBe('earlier')
  })

  it('numbers the later pages beside the first', () => {
    const { stdout } = run(CARGO_BAY, '--out', 'bay.svg', '--layout', 'book')
    expect(stdout).toBe('Wrote 2 pages to bay.svg and bay-2.svg.\n')
    expect(written('bay.svg').toString()).toContain('Crane cab')
    expect(written('bay-2.svg').toString()).toContain('Long rifle')
  })

  it('writes a PNG the way up and at the resolution asked for, in greys with --low-ink', () => {
    run(SMALL, '--out', 'bay.png', '--dpi', '50', '--orientation', 'landscape', '--low-ink')
    const { width, height, data } = PNG.sync.read(written('bay.png'))
    expect([width, height]).toEqual([585, 413])
    expect(data.includes(0)).toBe(true)
    expect(data.every((value, at) => at % 4 !== 0 || value === data[at + 1])).toBe(true)
  })

  it('writes the map alone, with a chosen font', () => {
    const level = JSON.parse(readFileSync(CARGO_BAY, 'utf8'))
    level.map.sections[0].name = '𝕬'
    const file = smallWith(level)
    expect(run(file, '--out', 'map.pdf', '--map-only', '--font', MATHS_FONT).stderr).toBe('')
    expect(pdfText(written('map.pdf'))).toContain('𝕬')
    expect(pdfText(written('map.pdf'))).not.toContain('Long rifle')
  })

  it('writes a campaign as one book, and nothing if a level is missing', () => {
    const levels = [smallWith({ title: 'First Deck' }), 'second.s47.json']
    const campaign = JSON.stringify({ format: 1, title: 'Voyage', levels })
    writeFileSync(join(folder, 'v.campaign.json'), campaign)
    const { status, stderr } = run('v.campaign.json', '--out', 'book.pdf')
    expect([status, existsSync(join(folder, 'book.pdf'))]).toEqual([2, false])
    expect(stderr).toContain('second.s47.json')

    copyFileSync(SMALL, join(folder, levels[1]))
    expect(run('v.campaign.json', '--out', 'book.pdf').status).toBe(0)
    expect(pdfText(written('book.pdf'))).toMatch(/Voyage.*First Deck.*Second Deck/)
  })

  it('never writes over its input, even by way of a link', () => {
    const file = smallWith({})
    const before = written(file)
    symlinkSync(file, join(folder, 'bay-2.svg'))
    const { status, stderr } = run(file, '--out', 'bay.svg', '--layout', 'book')
    expect(status).toBe(2)
    expect(stderr).toContain('bay-2.svg: The export is made from this file.')
    expect(written(file)).toEqual(before)
  })

  it('keeps an earlier first page if a later page cannot be written', () => {
    writeFileSync(join(folder, 'bay.svg'), 'earlier')
    mkdirSync(join(folder, 'bay-2.svg'))
    expect(run(SMALL, '--out', 'bay.svg', '--layout', 'book').status).toBe(2)
    expect(written('bay.svg').toString()).toBe('earlier')
    expect(readdirSync(folder).sort()).toEqual(['bay-2.svg', 'bay.svg'])
  })

  it.each([
    ['another format', [SMALL, '--out', 'bay.doc'], 'must end in .pdf'],
    ['too many pixels', [SMALL, '--out', 'bay.png', '--dpi', '2400'], '100 megapixels'],
    ['a false font', [SMALL, '--out', 'bay.pdf', '--font', CARGO_BAY], 'Choose a .ttf'],
    ['no --out', [SMALL], '--out'],
    ['an unknown paper', [SMALL, '--out', 'bay.pdf', '--paper', 'a5'], 'a4, a3, a2, letter'],
    ['an unknown layout', [SMALL, '--out', 'bay.pdf', '--layout', 'scroll'], 'sheet'],
    ['a missing level', ['none.s47.json', '--out', 'bay.pdf'], 'There is no such file.'],
    ['a missing folder', [SMALL, '--out', 'none/bay.pdf'], 'Its folder does not exist.'],
  ])('exits 2 on %s, and writes nothing', (_, args, message) => {
    const { status, stderr } = run(...args)
    expect(status).toBe(2)
    expect(stderr).toContain(message)
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(readdirSync(folder)).toEqual([])
  })
})
