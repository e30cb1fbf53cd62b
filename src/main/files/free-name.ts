import { fileNameFor } from '@shared/host/files'
import { stemOf, type Summary } from '@shared/host/library'
import { readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, writeAtomicallyIf } from './disk'
import { folded } from './namesakes'

/**
 * Writes under the first name, by number, that would be free on any disk, and returns the path.
 * `content` is given the title with that number.
 */
export async function writeFree(
  folder: string,
  { kind, title }: Pick<Summary, 'kind' | 'title'>,
  content: (title: string) => Uint8Array,
): Promise<string> {
  const name = fileNameFor(title, kind)
  const stem = stemOf(name)
  const taken = new Set((await readdir(folder).catch(() => [])).map(folded))
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : ''
    const numbered = stem + suffix + name.slice(stem.length)
    if (taken.has(folded(numbered))) continue
    const path = join(folder, numbered)
    if (await writeNew(path, content(title + suffix))) return path
  }
}

/** False if another program has taken the name meanwhile. */
async function writeNew(path: string, content: Uint8Array): Promise<boolean> {
  let isClaimed = false
  // An empty file claims the name. It is made at the last moment, so that a kill does not leave it.
  async function claim(): Promise<boolean> {
    try {
      if (!isClaimed) await writeFile(path, '', { flag: 'wx' })
      return (isClaimed = true)
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false
      throw error
    }
  }
  try {
    return await writeAtomicallyIf(path, content, claim)
  } catch (error) {
    if (isClaimed) await rm(path, { force: true })
    throw error
  }
}
