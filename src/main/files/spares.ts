// The hidden files that a save goes through, and the clearing of those that a kill has left.
import { createHash, randomUUID } from 'node:crypto'
import { lstat, readdir, unlink } from 'node:fs/promises'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'

const THIS_COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 8)
/** The computer and the process that wrote it, which version 0.1 left out, and then a UUID. */
const SPARE = /^\.s47-(?:(\w{8})-(\d+)-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.(new|old)$/
const HOUR = 3_600_000

/** A path beside `target`, where its new or its old contents can wait. */
export const spareFor = (target: string, holds: 'new' | 'old'): string =>
  join(dirname(target), `.s47-${THIS_COMPUTER}-${process.pid}-${randomUUID()}.${holds}`)

export async function clearSpares(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) await clearIfAbandoned(folder, name)
}

/** Leaves any other file alone. It never fails: what cannot be cleared now waits for next time. */
export async function clearIfAbandoned(folder: string, name: string): Promise<void> {
  const parts = SPARE.exec(name)
  if (!parts) return
  const [, computer, pid, holds] = parts
  const path = join(folder, name)
  const found = await lstat(path).catch(() => undefined)
  if (!found?.isFile()) return
  // An old file keeps its date when it is moved aside.
  const age = Date.now() - (holds === 'old' ? found.ctimeMs : found.mtimeMs)
  // Another computer's process cannot be asked, and a number here may have gone to a new one.
  const isAbandoned =
    computer === THIS_COMPUTER ? !isRunning(Number(pid)) || age > 24 * HOUR : age > HOUR
  if (isAbandoned) await unlink(path).catch(() => undefined)
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
