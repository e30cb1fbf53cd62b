import { LIMITS } from '../base/limits'

/** A level that cannot be printed. Its message is fit to show to a designer. */
export class SheetError extends Error {
  override name = 'SheetError'
}

export const tooManyPages = (advice: string): SheetError =>
  new SheetError(`The printout would run past the limit of ${LIMITS.pages} pages. ${advice}`)
