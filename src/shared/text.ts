export const formatCount = (count: number): string => count.toLocaleString('en-US')

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`
}

/** As `listed`, but a long list ends in "and 12 more". */
export function listedBriefly(items: readonly string[], most = 6): string {
  if (items.length <= most + 1) return listed(items)
  return listed([...items.slice(0, most), `${formatCount(items.length - most)} more`])
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text

/** For a name that may recur in thousands of messages. */
export const briefly = (name: string): string => clipped(name, 200)

export const quoted = (text: string): string => `“${text}”`

/** Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%'
  if (chance < 1 && chance >= 0.995) return '>99%'
  return `${Math.round(chance * 100)}%`
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)]

/** `wanted` if it is free, else the same with the lowest free number: "Sniper 2". */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  if (!taken.has(wanted)) return wanted
  return numberedName(wanted.replace(/ \d+$/, ''), taken, 2)
}

export function numberedName(stem: string, taken: ReadonlySet<string>, first = 1): string {
  let number = first
  while (taken.has(`${stem} ${number}`)) number++
  return `${stem} ${number}`
}
