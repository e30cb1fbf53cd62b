import { unlessFileError } from '@shared/format/file-error'
import { kindOf } from '@shared/format/file-kind'
import { readJson } from '@shared/format/json'
import { reasonWithLine, wordsOf, type Summary } from '@shared/host/library'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { explained, readBytes } from './disk'
import { clearIfAbandoned } from './spares'

/** These keep the list quick if the folder chosen is a whole disk. */
const MOST = { folders: 300, files: 5000 }
const FIRST_READS = 24
const TOO_MANY = 'This folder holds too much to list in full. Choose a smaller one.'
const OURS = /\.(s47|campaign)\.json$/i

export interface FoundFile extends Summary {
  path: string
  stamp: string
}

/** Finds the levels and campaigns in a folder, and reads only those changed since it last looked. */
export class LibraryScanner {
  private known = new Map<string, { stamp: string; summary?: Summary }>()

  /**
   * In a hurry it reads only the newest of the files that are new to it, and more each time.
   * @throws FileError if the folder itself cannot be read.
   */
  async scan(folder: string, { hurry = false } = {}) {
    const { paths, failure } = await jsonFilesIn(folder)
    const states = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)))
    const known: typeof this.known = new Map()
    const files: FoundFile[] = []
    const newestFirst = paths
      .map((path, index) => ({ path, state: states[index], time: states[index]?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time || a.path.localeCompare(b.path))
    let toRead = hurry
      ? FIRST_READS + paths.filter((path) => this.known.has(path)).length
      : Infinity
    for (const { path, state } of newestFirst) {
      // Reading a pipe could wait for ever.
      if (state && !state.isFile()) continue
      const stamp = state ? `${state.ino} ${state.size} ${state.mtimeMs} ${state.ctimeMs}` : ''
      const last = this.known.get(path)
      if (!last && --toRead < 0) continue
      // A failure may pass with no change to the file, as when another program lets go of it.
      const isWorthRetrying = last?.summary?.failure && (state?.size ?? 0) < 2 ** 20
      const summary =
        last?.stamp === stamp && !isWorthRetrying ? last.summary : await summarise(path)
      known.set(path, { stamp, summary })
      if (summary) files.push({ ...summary, path, stamp })
    }
    this.known = known
    return { files, failure, hasMore: toRead < 0 }
  }
}

/** Leaves out hidden files, clears those that a killed save left, and follows no link to a folder. */
async function jsonFilesIn(root: string): Promise<{ paths: string[]; failure?: string }> {
  const folders = [root]
  const paths: string[] = []
  let failure: string | undefined
  for (const [index, folder] of folders.entries()) {
    if (index >= MOST.folders) return { paths, failure: TOO_MANY }
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
      const cause = explained(error, folder, 'The folder is not there any more.')
      if (folder === root) throw cause
      failure = `The subfolder ${folder.slice(root.length + 1)} cannot be read. ${cause.reason}`
      return []
    })
    for (const entry of entries) {
      if (entry.name.startsWith('.')) await clearIfAbandoned(folder, entry.name)
      else if (entry.isDirectory()) folders.push(join(folder, entry.name))
      else if (/(?<!\.game)\.json$/i.test(entry.name)) paths.push(join(folder, entry.name))
      if (paths.length >= MOST.files) return { paths, failure: TOO_MANY }
    }
  }
  return { paths, failure }
}

/** Undefined for JSON that is neither named nor made like a level or a campaign. */
async function summarise(path: string): Promise<Summary | undefined> {
  const named = /\.campaign\.json$/i.test(path) ? 'campaign' : 'level'
  try {
    const json = readJson(await readBytes(path), path)
    const kind = kindOf(json)
    const isOurs = kind === 'level' || kind === 'campaign'
    if (!isOurs && !OURS.test(path)) return undefined
    return { kind: isOurs ? kind : named, ...wordsOf(json.value) }
  } catch (error) {
    return { kind: named, title: '', briefing: '', failure: reasonWithLine(unlessFileError(error)) }
  }
}
