import { encoded } from '@shared/base/text'
import { readCampaign } from '@shared/campaign/campaign-file'
import { decode } from '@shared/format/decode'
import { FileError } from '@shared/format/file-error'
import { readJson } from '@shared/format/json'
import { fileNameFor } from '@shared/host/files'
import { stemOf } from '@shared/host/library'
import { applyEdits, modify, type JSONPath } from 'jsonc-parser'
import * as fs from 'node:fs/promises'
import { basename, dirname, join, sep } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { codeOf, explained, NO_FILE, readBytes, withRetries, writeAtomically } from './disk'
import { writeFree } from './free-name'
import type { FoundFile } from './library-scan'
import { clashOf, folded, namesLike } from './namesakes'

const TAKEN = 'Another file already has this name.'

/** Changes single values, and keeps the rest of the text, with its comments. */
function withValues(bytes: Uint8Array, file: string, values: [JSONPath, string][]): Uint8Array {
  const expected = Object(readJson(bytes, file).value)
  let text = decode(bytes, file)
  for (const [at, value] of values) {
    text = applyEdits(text, modify(text, at, value, {}))
    at.slice(0, -1).reduce((parent, key) => parent[key], expected)[at[at.length - 1]] = value
  }
  const edited = encoded(text)
  // Our reader forgives more than the editing library does, so the result is checked.
  if (isDeepStrictEqual(readJson(edited, file).value, expected)) return edited
  throw new FileError(file, 'It cannot be changed as it is written. Open it and save it first.')
}

export async function duplicate({ path, kind, title, failure }: FoundFile): Promise<string> {
  const bytes = await readBytes(path)
  const original = (title.trim() || stemOf(basename(path))).replace(/ copy( \d+)?$/, '')
  return writeFree(dirname(path), { kind, title: `${original} copy` }, (numbered) =>
    failure || !title ? bytes : withValues(bytes, path, [[['title'], numbered]]),
  )
}

/** Whether two paths are one name, as they are on a disk that ignores case. */
async function isSameName(a: string, b: string): Promise<boolean> {
  if (a === b) return true
  if (folded(a) !== folded(b)) return false
  const [first, second] = await Promise.all(
    [a, b].map((path) => fs.lstat(path, { bigint: true }).catch(() => undefined)),
  )
  return !!first && first.ino === second?.ino
}

/** The campaigns that list a level, with its `indexes` there, and those that may but cannot be read. */
export async function usesOf(level: string, files: FoundFile[]) {
  const uses = []
  const doubtful: FoundFile[] = []
  for (const campaign of files) {
    const folder = dirname(campaign.path)
    if (campaign.kind !== 'campaign' || campaign.path === level) continue
    if (!level.startsWith(join(folder, sep))) continue
    let bytes: Uint8Array | undefined
    try {
      bytes = await readBytes(campaign.path)
      const { levels } = readCampaign(bytes, campaign.path).campaign
      const same = await Promise.all(levels.map((it) => isSameName(join(folder, it), level)))
      const indexes = [...same.keys()].filter((index) => same[index])
      if (indexes.length > 0) uses.push({ campaign, bytes, levels, indexes })
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      // Without its zero bytes, UTF-16 can be searched too.
      const text = bytes && Buffer.from(bytes.filter(Boolean)).toString()
      if (text === undefined || text.includes(basename(level))) doubtful.push(campaign)
    }
  }
  return { uses, doubtful }
}

/** Gives a file a second name. It fails if that is taken. */
async function alsoName(from: string, to: string): Promise<void> {
  if ((await fs.lstat(from)).isSymbolicLink()) return fs.symlink(await fs.readlink(from), to)
  // Not every disk has hard links.
  await fs.link(from, to).catch(() => fs.copyFile(from, to, fs.constants.COPYFILE_EXCL))
}

/**
 * Renames a file, there and in the campaigns among `files`. The old name goes last, so that every
 * campaign works even if the power fails halfway.
 * @throws FileError, once every file is as it was.
 */
export async function rename(file: FoundFile, files: FoundFile[], stem: string, title?: string) {
  const { path: from, kind } = file
  const name = stem === stemOf(basename(from)) ? basename(from) : fileNameFor(stem, kind)
  const to = join(dirname(from), name)
  const namesake = (await namesLike(to)).find((it) => it !== basename(from))
  if (to !== from && namesake !== undefined)
    throw new FileError(to, namesake === name ? TAKEN : clashOf(name, namesake))
  const { uses, doubtful } = to === from ? { uses: [], doubtful: [] } : await usesOf(from, files)
  if (doubtful.length > 0) {
    const reason = 'This campaign may use the level, but cannot be read. Mend or remove it first.'
    throw new FileError(doubtful[0].path, reason)
  }

  const undoSteps: (() => Promise<unknown>)[] = []
  async function rewrite(path: string, bytes: Uint8Array, values: [JSONPath, string][]) {
    await writeAtomically(path, withValues(bytes, path, values))
    undoSteps.push(() => writeAtomically(path, bytes))
  }

  try {
    const isRespelling = await isSameName(from, to)
    if (isRespelling) await withRetries(() => fs.rename(from, to))
    else await alsoName(from, to)
    undoSteps.push(() => (isRespelling ? fs.rename(to, from) : fs.unlink(to)))
    if (title !== undefined && title !== file.title) {
      await rewrite(to, await readBytes(to), [[['title'], title]])
    }
    const campaigns = []
    for (const { campaign, bytes, levels, indexes } of uses) {
      const after = levels.map((listed, index) =>
        indexes.includes(index) ? listed.slice(0, listed.lastIndexOf('/') + 1) + name : listed,
      )
      const values = indexes.map((index): [JSONPath, string] => [['levels', index], after[index]])
      await rewrite(campaign.path, bytes, values)
      campaigns.push({ path: campaign.path, before: levels, after })
    }
    if (!isRespelling) await withRetries(() => fs.unlink(from))
    return { path: to, campaigns }
  } catch (error) {
    // If a campaign cannot be put back, the new name stays, since it is in use.
    for (const undo of undoSteps.reverse()) await withRetries(undo)
    throw codeOf(error) === 'EEXIST' ? new FileError(to, TAKEN) : explained(error, from, NO_FILE)
  }
}
