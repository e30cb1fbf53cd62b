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

/** Nothing at all, if there are no lines. */
export const titled = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : []

export const print = (text: string): void => void process.stdout.write(inert(text))

/** Each part is some lines. Those that have any are printed with a blank line between them. */
export const printParts = (parts: string[][]): void =>
  print(`${parts.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`)

export const printJson = (value: unknown): void => print(`${JSON.stringify(value, null, 2)}\n`)

const WIPE_LINE = '\r\x1b[K'

/** On a terminal, it takes the place of any line of progress. */
export const tell = (message: string): void =>
  void process.stderr.write(`${process.stderr.isTTY ? WIPE_LINE : ''}${inert(message)}\n`)

export type ShowProgress = (share: number, doing: string) => void

/** Keeps one line of progress on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  const { stderr } = process
  if (!stderr.isTTY) return work(() => {})
  try {
    return await work((share, doing) => {
      // A line that wraps cannot be wiped, and a level's names must not steer the terminal.
      const line = `${Math.floor(share * 100)}% ${doing}`.replace(/\p{Cc}/gu, ' ')
      stderr.write(WIPE_LINE + line.slice(0, (stderr.columns || 80) - 1))
    })
  } finally {
    stderr.write(WIPE_LINE)
  }
}
