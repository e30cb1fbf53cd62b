import { useDocument } from '@renderer/state/document'
import { append, setField } from '@shared/format/edits'
import { valueAt, type Path } from '@shared/format/path'
import { computed } from 'vue'

/** Sets a value in the level, as one undo step with that name. */
export const changeField = (name: string, path: Path, value: unknown) =>
  useDocument().edit(name, (level) => setField(level, path, value))

/** Adds an entry to a list in the level, as one undo step with that name. */
export const appendEntry = (name: string, list: Path, entry: unknown) =>
  useDocument().edit(name, (level) => append(level, list, entry))

/** The value at a path in the level. Each change of it is one undo step. */
export function useBinding<Value>(props: { path: Path; label: string }) {
  const doc = useDocument()
  return computed<Value | undefined>({
    get: () => valueAt(doc.level, props.path) as Value | undefined,
    set: (value) => changeField(`Change ${props.label}`, props.path, value),
  })
}

/** What a form edits, and the path to any part of it. */
export function useEntry<Entry>(props: { path: Path }) {
  const doc = useDocument()
  const at = (...keys: Path): Path => [...props.path, ...keys]
  return [computed(() => valueAt(doc.level, props.path) as Entry), at] as const
}
