/** The exit codes of every command. */
export const EXIT = { done: 0, errors: 1, unusable: 2 } as const

/** Ends a command with a message and an exit code, and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message)
  }
}

/** A level's text must not be able to steer the terminal. */
const inert = (text: string) =>
  text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

export const print = (text: string): void => void process.stdout.write(inert(text))

export const printJson = (value: unknown): void => print(`${JSON.stringify(value, null, 2)}\n`)

export const tell = (message: string): void => void process.stderr.write(`${inert(message)}\n`)
