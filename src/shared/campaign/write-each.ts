import { listed } from '../base/text'
import { FileError } from '../format/file-error'

interface Written {
  isComplete: boolean
  /** Says of every file whether it was written. */
  report: string
}

/** One file's failure does not stop the others. */
export async function writeEach(
  writes: readonly { path: string; write(): Promise<void> }[],
): Promise<Written> {
  const written: string[] = []
  const failures: string[] = []
  for (const { path, write } of writes) {
    try {
      await write()
      written.push(path)
    } catch (error) {
      const cause = error instanceof FileError ? error.reason : String(error)
      failures.push(`${path} was not changed: ${cause}`)
    }
  }
  const summary = written.length > 0 ? `Saved ${listed(written)}.` : 'No file was changed.'
  return { isComplete: failures.length === 0, report: [summary, ...failures].join(' ') }
}
