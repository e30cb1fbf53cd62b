import type { FileKind } from './file-kind'

type Content = Record<string, unknown>

/**
 * Changes a file's content, in place, from one format to the next. It runs before anything is
 * coerced or validated, so it must leave alone whatever is not as it expects.
 */
type Migration = (content: Content, kind: FileKind) => void

/**
 * The step that leads on from an earlier format. A format that only adds to the last, as 2 does,
 * needs none.
 */
export const STEPS: Readonly<Record<number, Migration>> = {}

/** Takes every step from the content's own format to the present one. */
export function migrate(content: Content, kind: FileKind, steps = STEPS): void {
  for (let format = content.format; typeof format === 'number' && format in steps;) {
    steps[format](content, kind)
    content.format = ++format
  }
}
