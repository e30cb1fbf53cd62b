import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect } from 'vitest'
import { temporaryFolder } from './folder'
import { bytesOf } from './level'

/** Runs the built command in a new folder that holds `files`. It must never show a stack trace. */
export function s47(line: string, files: Record<string, unknown> = {}) {
  const folder = temporaryFolder()
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), bytesOf(content))
  }
  const args = [resolve('out/cli/s47.js'), ...line.split(' ').filter(Boolean)]
  // Most runs are so short that compiling the command is much of their time.
  const env = { ...process.env, NODE_COMPILE_CACHE: resolve('node_modules/.cache/compiled') }
  const run = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', env })
  expect(run.stderr).not.toMatch(/^\s+at .*:\d+/m)
  return { exit: run.status, out: run.stdout, err: run.stderr, folder }
}
