import type { Stamp } from '@shared/host/persistence'
import { createHash } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { explained, mustBeReplaceable, readBytes } from './disk'

export const stampOf = (content: string | Uint8Array): Stamp =>
  createHash('sha256').update(content).digest('hex')

/** What the file holds now, or undefined if it is gone. @throws FileError */
export async function stampOnDisk(path: string): Promise<Stamp | undefined> {
  const found = await statusOf(path)
  if (!found) return undefined
  // Reading a pipe could wait for ever.
  if (!found.isFile()) await mustBeReplaceable(path)
  return stampOf(await readBytes(path))
}

/** Some disks tell the time only to two seconds, so a file as new as this may change unseen. */
const FRESH_MILLISECONDS = 2500

/** As `stampOnDisk`, for asking often: a file is read again only if it has been touched. */
export function stampWatcher(): (path: string) => Promise<Stamp | undefined> {
  const seen = new Map<string, { status: string; stamp?: Stamp }>()
  return async (path) => {
    const found = await statusOf(path)
    if (!found) return undefined
    const status = [found.ino, found.size, found.mtimeMs, found.ctimeMs].join()
    const last = seen.get(path)
    if (last?.status === status) return last.stamp
    const isFresh = Math.abs(Date.now() - found.mtimeMs) < FRESH_MILLISECONDS
    const stamp = await stampOnDisk(path)
    if (!isFresh) seen.set(path, { status, stamp })
    return stamp
  }
}

const statusOf = (path: string) =>
  stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined
    throw explained(error, path, '')
  })
