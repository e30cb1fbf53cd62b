import { execFileSync, execSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../../package.json'
import { temporaryFolder } from '../support/folder'
import { pdfText } from '../support/pdf'
import { serving } from '../support/serving'

test('the npm package works away from the checkout, with nothing else installed', async () => {
  const cwd = temporaryFolder()
  execSync(`npm pack --ignore-scripts --offline --silent --pack-destination "${cwd}"`)
  execFileSync('tar', ['-xzf', readdirSync(cwd)[0]], { cwd })
  const packed = (path: string) => join(cwd, 'package', path)
  const bin = packed(manifest.bin.s47)
  const s47 = (line: string) =>
    execFileSync(process.execPath, [bin, ...line.split(' ')], { cwd, encoding: 'utf8' })

  expect(readdirSync(packed('.'), { recursive: true })).toEqual(
    expect.arrayContaining([
      'LICENSE',
      join(manifest.main),
      join('out/preload/index.cjs'),
      join('resources/icon.png'),
      ...readdirSync('schema').map((name) => join('schema', name)),
    ]),
  )
  for (const part of ['cli', 'renderer']) {
    const notices = readFileSync(packed(`out/${part}/licences.txt`), 'utf8')
    for (const text of ['SIL OPEN FONT LICENSE', 'Bitstream', 'MPL-2.0', 'pdfkit']) {
      expect(notices).toContain(text)
    }
  }

  s47('examples levels')
  const level = 'levels/cargo-bay.s47.json'
  expect(JSON.parse(s47(`check ${level} --json`))).toEqual([{ file: level, problems: [] }])
  expect(JSON.parse(s47(`simulate ${level} --games 20 --workers 2 --json`)).games).toBe(20)
  s47(`export ${level} --out bay.pdf`)
  expect(pdfText(readFileSync(join(cwd, 'bay.pdf')))).toContain('Cargo Bay')

  const { url } = await serving([bin, 'open', '--web', level], { cwd })
  const script = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())[1]
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript')
})

test('an installed package asks for the Electron that the checkout uses, and nothing else', () => {
  expect(manifest.peerDependencies).toEqual({ electron: manifest.devDependencies.electron })
  expect(manifest).not.toHaveProperty('dependencies')
})
