import { LIMITS, type FileLimits } from '@shared/base/limits'
import { FileError } from '@shared/format/file-error'
import { tooLarge } from '@shared/format/json'
import { access, constants, open, readlink, realpath, rename, rm, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { clearSpares, spareFor } from './spares'

const CAUSES: Record<string, string> = {
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied, or another program is holding the file.',
  EBUSY: 'Another program is holding the file.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'Part of its path is not a folder.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EFBIG: 'The file is too large for this disk.',
  EIO: 'The disk is faulty, or has been disconnected.',
  EROFS: 'The disk is read-only.',
  ENAMETOOLONG: 'The name is too long.',
  ELOOP: 'It is a link that leads back to itself.',
}

export const NO_FILE = 'There is no such file.'
export const NO_FOLDER = 'Its folder does not exist.'

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? ''

export function explained(error: unknown, path: string, whenAbsent: string): FileError {
  if (error instanceof FileError) return error
  const cause = codeOf(error) === 'ENOENT' ? whenAbsent : CAUSES[codeOf(error)]
  return new FileError(path, cause ?? (error as Error).message)
}

/** @throws FileError, also for a file past the size limit, which is never read whole. */
export async function readBytes(path: string, limits: FileLimits = LIMITS): Promise<Uint8Array> {
  try {
    const file = await open(path)
    const chunks: Buffer[] = []
    // A pipe has no size to ask for, so count as it comes.
    let size = 0
    for await (const chunk of file.createReadStream({ highWaterMark: 2 ** 20 })) {
      size += chunk.length
      if (size > limits.fileBytes) throw tooLarge(path, limits)
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    throw explained(error, path, NO_FILE)
  }
}

/** The last write asked for, by path, for as long as it is under way. */
// eslint-disable-next-line no-restricted-syntax -- A lock on a file must span the whole process.
const latestWrites = new Map<string, Promise<boolean>>()

/**
 * Leaves the old file or the new one, whole, whatever goes wrong. Writes to one path queue.
 * @throws FileError
 */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  await writeAtomicallyIf(path, content, async () => true)
}

/** As `writeAtomically`, but asks `mayReplace` at the last moment, and resolves to its answer. */
export async function writeAtomicallyIf(
  path: string,
  content: string | Uint8Array,
  mayReplace: () => Promise<boolean>,
): Promise<boolean> {
  // The queue is joined before anything is awaited, so that the last save is the one that stays.
  const key = resolve(path)
  const start = () => replace(path, content, mayReplace)
  const write = latestWrites.get(key)?.then(start, start) ?? start()
  latestWrites.set(key, write)
  try {
    return await write
  } catch (error) {
    throw explained(error, path, NO_FOLDER)
  } finally {
    if (latestWrites.get(key) === write) latestWrites.delete(key)
  }
}

// Not write-file-atomic, which takes a short write on a nearly full disk for a whole one.
async function replace(
  path: string,
  content: string | Uint8Array,
  mayReplace: () => Promise<boolean>,
): Promise<boolean> {
  await mustBeReplaceable(path)
  const target = await behindLinks(path)
  await clearSpares(dirname(target))
  const spare = spareFor(target, 'new')
  try {
    await writeSpare(spare, content, target).catch((error) => {
      throw codeOf(error) === 'EACCES' ? new FileError(path, 'Its folder is read-only.') : error
    })
    return await withRetries(async () => {
      if (!(await mayReplace())) return false
      await rename(spare, target)
      await flushFolder(dirname(target))
      return true
    })
  } finally {
    await rm(spare, { force: true }).catch(() => undefined)
  }
}

/** Follows even a link whose file is gone, so that saving puts the file back. */
async function behindLinks(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    if (codeOf(error) === 'ELOOP') throw error
    const link = await readlink(path).catch(() => undefined)
    return link === undefined ? path : behindLinks(resolve(await realpath(dirname(path)), link))
  }
}

async function writeSpare(spare: string, content: string | Uint8Array, target: string) {
  const old = await stat(target).catch(() => undefined)
  const file = await open(spare, 'wx', old?.mode)
  try {
    await file.writeFile(content)
    // Some disks have no owners or permissions, which is no reason not to save.
    if (old) await file.chown(old.uid, old.gid).catch(() => undefined)
    if (old) await file.chmod(old.mode).catch(() => undefined)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Makes a rename outlast a power cut. Windows cannot flush a folder. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined)
  await folder?.sync().catch(() => undefined)
  await folder?.close().catch(() => undefined)
}

const RETRY_MILLISECONDS = [25, 50, 100, 200, 400, 700]
/** Windows gives any of these while a sync client or a virus scanner has the file open. */
const HELD = ['EBUSY', 'EPERM', 'EACCES']

/** Tries again for a second and a half while another program holds a file. */
export async function withRetries<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const delay of RETRY_MILLISECONDS) {
    try {
      return await attempt()
    } catch (error) {
      if (!HELD.includes(codeOf(error))) throw error
      await pause(delay)
    }
  }
  return attempt()
}

/** A rename would replace even a read-only file, or a device. */
export async function mustBeReplaceable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (!existing) return
  if (existing.isDirectory()) throw new FileError(path, CAUSES.EISDIR)
  if (!existing.isFile()) throw new FileError(path, 'This is not an ordinary file.')
  await access(path, constants.W_OK)
}
