import { listed } from '../base/text'
import { FileError } from '../format/file-error'

/** One file's failure does not stop the others. The report says of each whether it was written. */
export async function writeEach(writes: readonly { path: string; write(): Promise<void> }[]) {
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
