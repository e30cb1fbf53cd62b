import { FileError } from '@shared/level/file-error'
import { TOO_LARGE } from '@shared/level/json'
import { LIMITS } from '@shared/level/limits'
import { access, constants, open, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import writeFileAtomic from 'write-file-atomic'

const CAUSES: Record<string, string> = {
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied, or another program is holding the file.',
  EBUSY: 'Another program is holding the file.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'Part of its path is not a folder.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EROFS: 'The disk is read-only.',
  ENAMETOOLONG: 'The name is too long.',
  ELOOP: 'It is a link that leads back to itself.',
}

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? ''

export function explained(error: unknown, path: string, whenAbsent: string): FileError {
  if (error instanceof FileError) return error
  const cause = codeOf(error) === 'ENOENT' ? whenAbsent : CAUSES[codeOf(error)]
  return new FileError(path, cause ?? (error as Error).message)
}

/** @throws FileError, also for a file past the size limit, which is never read whole. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const file = await open(path)
    const chunks: Buffer[] = []
    // A pipe has no size to ask for, so count as it comes.
    let size = 0
    for await (const chunk of file.createReadStream({ highWaterMark: 2 ** 20 })) {
      size += chunk.length
      if (size > LIMITS.fileBytes) throw new FileError(path, TOO_LARGE)
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    throw explained(error, path, 'There is no such file.')
  }
}

/** The last write asked for, by path, for as long as it is under way. */
const latestWrites = new Map<string, Promise<void>>()

/**
 * Leaves the old file or the new one, whole, whatever goes wrong. Writes to one path queue.
 * @throws FileError
 */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  // The queue is joined before anything is awaited, so that the last save is the one that stays.
  const key = resolve(path)
  const start = () => replace(path, content)
  const write = latestWrites.get(key)?.then(start, start) ?? start()
  latestWrites.set(key, write)
  try {
    await write
  } finally {
    if (latestWrites.get(key) === write) latestWrites.delete(key)
  }
}

async function replace(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await mustBeReplaceable(path)
    await writeFileAtomic(path, typeof content === 'string' ? content : Buffer.from(content))
  } catch (error) {
    throw explained(error, path, 'Its folder does not exist.')
  }
}

/** A rename would replace even a read-only file, or a device. */
export async function mustBeReplaceable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (!existing) return
  if (existing.isDirectory()) throw new FileError(path, CAUSES.EISDIR)
  if (!existing.isFile()) throw new FileError(path, 'This is not an ordinary file.')
  await access(path, constants.W_OK)
}
