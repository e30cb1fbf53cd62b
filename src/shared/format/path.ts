/** Where a value is in a file: `['map', 'sections', 3, 'spaces']`. */
export type Path = readonly (string | number)[]

type Container = Record<string | number, unknown>

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Container | null | undefined)?.[key], root)
}

export function setAt(root: unknown, path: Path, value: unknown): void {
  const parent = valueAt(root, path.slice(0, -1)) as Container
  parent[path[path.length - 1]] = value
}

export function removeAt(root: unknown, path: Path): void {
  const parent = valueAt(root, path.slice(0, -1))
  const key = path[path.length - 1]
  if (Array.isArray(parent)) parent.splice(key as number, 1)
  else delete (parent as Container)[key]
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, depth) => key === path[depth])

/** Orders paths as in the file, with a value before what it holds. */
export function comparePaths(a: Path, b: Path): number {
  for (let depth = 0; depth < a.length && depth < b.length; depth++) {
    if (a[depth] !== b[depth]) return a[depth] < b[depth] ? -1 : 1
  }
  return a.length - b.length
}
