const WIPE_LINE = '\r\x1b[K'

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
