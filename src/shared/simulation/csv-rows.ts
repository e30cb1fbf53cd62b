export type Cell = string | number
export type Row = [about: string, name: Cell, measure: string, value: number]

/** A row for each name and measure. The counts are by the place of the name, plus `offset`. */
export function table(
  about: string,
  names: Cell[],
  counts: Record<string, number[]>,
  offset = 0,
): Row[] {
  return names.flatMap((name, at) =>
    Object.entries(counts).map(([measure, list]): Row => [about, name, measure, list[offset + at]]),
  )
}
