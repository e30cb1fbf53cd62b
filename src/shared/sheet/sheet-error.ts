/** A level that cannot be printed. Its message is fit to show to a designer. */
export class SheetError extends Error {
  override name = 'SheetError'
}
