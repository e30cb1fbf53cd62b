import { spawnSync } from 'node:child_process'
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { delimiter, join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { rootFlags } from '../../../src/cli/find-electron'
import { s47 } from '../../support/command'
import { temporaryFolder } from '../../support/folder'
import { serving } from '../../support/serving'

const S47 = resolve('out/cli/s47.js')
const LEVEL = 'scenarios/cargo-bay.s47.json'

test.each([
  ['absent.s47.json', 'absent.s47.json: There is no such file.'],
  ['.', 'This is a folder, not a file.'],
  ['cut.s47.json', 'cut.s47.json'],
  ['other.json', 'other.json'],
  ['bad.game.json', 'bad.game.json'],
])('starts nothing, and exits 2, for %s', (file, message) => {
  const run = s47(`open --web ${file}`, {
    'cut.s47.json': '{ "format": 1,',
    'other.json': { name: 'shopping' },
    'bad.game.json': { format: 1, actions: 3 },
  })
  expect(run).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(message) })
})

test('serves the built files and the named file, and nothing else', async () => {
  const file = join(temporaryFolder(), 'bay.s47.json')
  copyFileSync(LEVEL, file)
  const { url } = await serving([S47, 'open', '--web', file])
  const { origin, hostname, port } = new URL(url)
  const textAt = async (address: string) => (await fetch(address)).text()
  // Unlike fetch, this sends a path as it is written.
  const statusOf = (path: string, headers = {}) =>
    new Promise((done) =>
      get({ hostname, port, path, headers }, (it) => done(it.resume().statusCode)),
    )

  const content = readFileSync(file, 'base64')
  expect(await textAt(url)).toContain(content)
  expect(await textAt(origin)).not.toContain(content)
  expect(await textAt(`${origin}/?open=guess`)).not.toContain(content)
  for (const path of ['/../cli/s47.js', '/%2e%2e/%2e%2e/package.json', '/%00', '/%', file]) {
    expect(await statusOf(path), path).toBe(404)
  }
  expect(await statusOf('/index.html', { range: 'bytes=9-3' })).toBe(200)

  rmSync(file)
  expect(await textAt(url)).toBe(`${file}: There is no such file.`)
})

test('a second server takes another port', async () => {
  const first = await serving([S47, 'open', '--web'])
  const second = await serving([S47, 'open', '--web'])
  expect(second.url).not.toBe(first.url)
  expect((await fetch(second.url)).ok).toBe(true)
})

describe.runIf(process.platform === 'linux')('on Linux', () => {
  /** A folder with a shell script that stands in for that program. */
  function standIn(name: string, script: string) {
    const folder = temporaryFolder()
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
    return folder
  }

  const openWith = (script: string, file: string) =>
    spawnSync(process.execPath, [S47, 'open', file], {
      encoding: 'utf8',
      env: {
        DISPLAY: ':47',
        ELECTRON_RUN_AS_NODE: '1',
        ELECTRON_OVERRIDE_DIST_PATH: standIn('electron', script),
      },
    })

  test.each([
    LEVEL,
    'scenarios/long-patience.campaign.json',
    'scenarios/games/cargo-bay.game.json',
  ])('gives Electron the app and the full path of %s', (file) => {
    const { status, stdout } = openWith('printf "%s\\n" "$@" $ELECTRON_RUN_AS_NODE', file)
    expect(status).toBe(0)
    expect(stdout.trim().split('\n')).toEqual([resolve('.'), ...rootFlags(), resolve(file)])
  })

  test('points to the browser when Electron fails', () => {
    expect(openWith('exit 127', LEVEL)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('s47 open --web'),
    })
  })

  test('explains a sandbox that cannot be made, and serves the app', async () => {
    const abort = `echo "[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured correctly." >&2; kill -TRAP $$`
    const folder = standIn('electron', `ulimit -c 0; echo started; ${abort}`)
    const env = { DISPLAY: ':47', ELECTRON_OVERRIDE_DIST_PATH: folder }
    const { url, said } = await serving([S47, 'open', LEVEL], { env })
    await expect.poll(() => said.err).toContain(`sudo chmod 4755 '${folder}/chrome-sandbox'`)
    expect(said.out.match(/started/g)).toHaveLength(1)
    expect(await (await fetch(url)).text()).toContain(readFileSync(LEVEL, 'base64'))
  })

  test('tells of a download, gives it the proxy, and says why it failed', async () => {
    const root = temporaryFolder()
    for (const part of ['out/cli', 'out/renderer', 'package.json'])
      cpSync(part, join(root, part), { recursive: true })
    mkdirSync(join(root, 'node_modules'))
    writeFileSync(
      join(root, 'node_modules/electron.js'),
      `console.log('Downloading Electron binary...')
      const { ELECTRON_GET_USE_PROXY, HTTPS_PROXY } = process.env
      console.error('HTTPError: 407 from ' + (ELECTRON_GET_USE_PROXY && HTTPS_PROXY))
      throw new Error('Electron failed to install correctly.')`,
    )
    const noProxy = { https_proxy: '', HTTPS_PROXY: '', http_proxy: '', HTTP_PROXY: '' }
    const env = { ...noProxy, DISPLAY: ':47', npm_config_https_proxy: 'npm’s proxy' }
    const { said } = await serving([join(root, 'out/cli/s47.js'), 'open'], { env })
    await expect.poll(() => said.err).toContain('could not be downloaded (407 from npm’s proxy)')
    expect(said.err).toContain('Downloading Electron')
    expect(said.err).not.toMatch(/^\s+at /m)
  })

  test('says that there is no display, and serves the app', async () => {
    const { url, said } = await serving([S47, 'open'])
    await expect.poll(() => said.err).toContain('There is no display for Electron')
    expect(await (await fetch(url)).text()).toContain('Spaceship 47 Level Editor')
  })

  test('sends the browser to the address', async () => {
    const cwd = standIn('xdg-open', 'echo "$1" > asked')
    const env = { DISPLAY: ':47', BROWSER: '', PATH: cwd + delimiter + process.env.PATH }
    const { url } = await serving([S47, 'open', '--web'], { env, cwd })
    await expect
      .poll(() => readFileSync(join(cwd, 'asked'), 'utf8'), { timeout: 20_000 })
      .toBe(`${url}\n`)
  })

  test('goes on serving when no browser can be started', async () => {
    const env = { DISPLAY: ':47', BROWSER: '', PATH: temporaryFolder() }
    const { url, said } = await serving([S47, 'open', '--web'], { env })
    await expect.poll(() => said.err, { timeout: 20_000 }).toContain('Open that address')
    expect((await fetch(url)).ok).toBe(true)
  })
})
