import { FileError } from '@shared/format/file-error'
import { PAPERS, type Size } from '@shared/print/paper'
import type { WebContents } from 'electron'

/**
 * Left to itself, Chromium takes the printer's usual paper and margins, and shrinks the page to fit.
 * @throws FileError, unless the job was sent or cancelled.
 */
export function printAtTrueSize(contents: WebContents, { width, height }: Size): Promise<void> {
  // A printer knows its papers by name. Any other size is given in microns.
  const paper = Object.values(PAPERS).find((it) => it.width === width && it.height === height)
  const pageSize = paper?.name ?? { width: width * 1000, height: height * 1000 }
  return new Promise((resolve, reject) =>
    contents.print(
      { pageSize, margins: { marginType: 'none' }, scaleFactor: 100 },
      (isSent, why) => {
        if (isSent || /cancel/i.test(why)) resolve()
        else
          reject(
            new FileError(
              'The printer was not told the paper',
              `${why}. Choose the paper yourself, or export a PDF and print that.`,
            ),
          )
      },
    ),
  )
}
