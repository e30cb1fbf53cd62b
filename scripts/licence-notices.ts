import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

const PACKAGE_OF = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i
const PORTRAITS_NOTICE = 'src/shared/drawing/portraits/notice.txt'
const RULE = '-'.repeat(78)

function noticeOf(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8').trim()
  const { name, version, license, author, repository } = JSON.parse(read('package.json'))
  const facts = {
    Licence: license,
    Author: author?.name ?? author,
    Source: repository?.url ?? repository,
  }
  const lines = Object.entries(facts).flatMap(([key, value]) => (value ? `${key}: ${value}` : []))
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file))
  return [[`${name} ${version}`, ...lines].join('\n'), ...texts.map(read)].join('\n\n')
}

/**
 * Writes `licences.txt` beside a bundle, for the packages that went into it. Vite's own list
 * takes one licence file from a package, which leaves out a font's, and names no source.
 */
export function licenceNotices(): Plugin {
  const folders = new Set<string>()
  let hasPortraits = false
  function note(_options: unknown, bundle: Rolldown.OutputBundle): void {
    const modules = Object.values(bundle).flatMap((it) => (it.type === 'chunk' ? it.moduleIds : []))
    hasPortraits ||= modules.some((id) => /portraits.paths\.json$/.test(id))
    for (const id of modules) {
      const folder = PACKAGE_OF.exec(id.replaceAll('\\', '/'))?.[0]
      if (folder) folders.add(folder)
    }
  }
  return {
    name: 'licence-notices',
    // Each worker is a bundle of its own, made before the one that starts it.
    config: () => ({
      worker: { plugins: () => [{ name: 'worker-licences', generateBundle: note }] },
    }),
    generateBundle(options, bundle) {
      note(options, bundle)
      if (folders.size === 0) return
      const notices = [...folders].sort().map(noticeOf)
      if (hasPortraits) notices.push(readFileSync(PORTRAITS_NOTICE, 'utf8').trim())
      const parts = ['This part of the Spaceship 47 Level Editor includes these works.', ...notices]
      const source = `${parts.join(`\n\n${RULE}\n`)}\n`
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source })
    },
  }
}
