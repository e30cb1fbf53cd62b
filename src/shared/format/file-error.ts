/** A file that cannot be read or written. Its message is fit to show to a designer. */
export class FileError extends Error {
  constructor(
    readonly file: string,
    readonly reason: string,
    readonly line?: number,
  ) {
    super(`${file}${line === undefined ? '' : `, line ${line}`}: ${reason}`)
    this.name = 'FileError'
  }
}

/** For `catch`: gives a FileError as a value, and lets any other error through. */
export function unlessFileError(error: unknown): FileError {
  if (error instanceof FileError) return error
  throw error
}
