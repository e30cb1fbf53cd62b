import { listed } from '../base/text'
import { FileError, unlessFileError } from '../format/file-error'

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

export interface Rewrite {
  path: string
  before: Uint8Array
  after: Uint8Array
}

/** Replaces all the files, or puts back those that it has replaced. @throws FileError */
export async function writeAll<File extends Rewrite>(
  files: readonly File[],
  write: (file: File, bytes: Uint8Array) => Promise<void>,
): Promise<void> {
  for (const [done, file] of files.entries()) {
    const failure = await write(file, file.after).catch(unlessFileError)
    if (!failure) continue
    const { isComplete, report } = await writeEach(
      files.slice(0, done).map((it) => ({ path: it.path, write: () => write(it, it.before) })),
    )
    const outcome = isComplete ? 'No level was changed.' : `In putting the others back: ${report}`
    throw new FileError(file.path, `${failure.reason} ${outcome}`)
  }
}
