// Builds the playtester's page into one string, which the app and the command each bundle.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Plugin } from 'vite'
import { DATA_SLOT } from '../src/shared/play/page-data.ts'

const MODULE = 'virtual:playtester-page'
const CONFIG = 'vite.playtester.config.ts'
const CACHE = 'node_modules/.cache/playtester'

const allow = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

function pageOf(code: string, style: string, licences: string): string {
  // These can only be within a string or a pattern, where the escape means the same.
  const script = code.replace(/<(?=\/?script|!--)/gi, '\\x3C')
  const policy = [
    "default-src 'none'",
    `script-src ${allow(script)}`,
    `style-src ${allow(style)}`,
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Playtest</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<div id="app"><p class="unstarted">This is a game to playtest. If it does not start, save the file to your computer and open it in an up-to-date web browser.</p></div>
${DATA_SLOT}
<script type="module">${script}</script>
<template id="licences">
${licences.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</template>
</body>
</html>
`
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((it) =>
    it.isFile() ? join(it.parentPath, it.name) : [],
  )

function hashOfSources(): string {
  const hash = createHash('sha256')
  const files = ['src/renderer', 'src/shared', 'scripts'].flatMap(filesIn).sort()
  for (const file of [...files, CONFIG, 'package-lock.json'])
    hash.update(file).update(readFileSync(file))
  return hash.digest('hex')
}

/** In a process of its own: two builds in one would mix up the Vue plugin's style scopes. */
async function buildIn(folder: string): Promise<string> {
  const args = ['node_modules/vite/bin/vite.js', 'build', '--config', CONFIG, '--outDir', folder]
  await promisify(execFile)(process.execPath, args, {
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const [files, endings] = [filesIn(folder), ['.js', '.css', '.txt']]
  if (files.length !== endings.length)
    throw new Error(`The playtester's page can hold one script and one style sheet, not ${files}.`)
  const [script, style, licences] = endings.map((ending) =>
    readFileSync(
      files.find((file) => file.endsWith(ending))!,
      'utf8',
    ),
  )
  return pageOf(script, style, licences)
}

/** The last one is kept, so that a whole build makes it once. */
async function template(): Promise<string> {
  const [key, kept] = [hashOfSources(), join(CACHE, 'page')]
  const last = await readFile(kept, 'utf8').catch(() => '')
  if (last.startsWith(key)) return last.slice(key.length)
  mkdirSync(CACHE, { recursive: true })
  const folder = mkdtempSync(join(CACHE, 'build-'))
  try {
    const page = await buildIn(folder)
    writeFileSync(join(folder, 'page'), key + page)
    renameSync(join(folder, 'page'), kept)
    return page
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export const playtesterTemplate = (): Plugin => ({
  name: 'playtester-template',
  resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
  load: {
    filter: { id: new RegExp(`^\0${MODULE}$`) },
    handler: async () => `export default ${JSON.stringify(await template())}`,
  },
})
