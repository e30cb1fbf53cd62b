import { useDocument } from '@renderer/state/document'
import { setField } from '@shared/format/edits'
import { valueAt, type Path } from '@shared/format/path'
import { computed } from 'vue'

/** The value at a path in the level. Each change of it is one undo step. */
export function useBinding<Value>(props: { path: Path; label: string }) {
  const doc = useDocument()
  return computed<Value | undefined>({
    get: () => valueAt(doc.level, props.path) as Value | undefined,
    set: (value) =>
      doc.edit(`Change ${props.label}`, (level) => setField(level, props.path, value)),
  })
}

/** Labels by value, in the order to offer them. */
export type Options = Record<string, string> | readonly (readonly [string, string])[]

export const entriesOf = (options: Options): readonly (readonly [string, string])[] =>
  Array.isArray(options) ? options : Object.entries(options)

export const asOptions = (values: readonly string[], label = (value: string) => value): Options =>
  values.map((value) => [value, label(value)] as const)
