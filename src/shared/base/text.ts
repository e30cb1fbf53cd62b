export const formatCount = (count: number): string => count.toLocaleString('en-US')

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`
}

const LIST_FORMATS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
}

/** "A", "A and B", "A, B and C". */
export const listed = (items: readonly string[], joiner: 'and' | 'or' = 'and'): string =>
  LIST_FORMATS[joiner].format(items)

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

/** Chances that add up to a certainty may fall this far short of 1. */
const ROUNDING_ERROR = 1e-14
const MOST_DECIMALS = 4

/** Never rounds a possible thing to 0% or an uncertain one to 100%. */
export function finePercent(chance: number, decimals: number): string {
  const [amount, step] = [chance * 100, 10 ** -decimals]
  if (chance > 0 && amount < step / 2) return `<${step.toFixed(decimals)}%`
  if (chance < 1 - ROUNDING_ERROR && amount >= 100 - step / 2)
    return `>${(100 - step).toFixed(decimals)}%`
  return `${amount.toFixed(decimals)}%`
}

export const percent = (chance: number): string => finePercent(chance, 0)

/** Two chances that are read together, with as many decimals as it takes to tell them apart. */
export function percentsApart(pair: readonly [number, number], leastDecimals = 0): string[] {
  for (let decimals = leastDecimals; ; decimals++) {
    const [a, b] = pair.map((it) =>
      finePercent(it, Number.isInteger(it) ? leastDecimals : decimals),
    )
    const isClear = parseFloat(a) !== parseFloat(b) && !/[<>]/.test(a + b)
    if (isClear || pair[0] === pair[1] || decimals >= MOST_DECIMALS) return [a, b]
  }
}

/** A change in a rate, in points: "+2.5". It never rounds a change to 0. */
export function pointsText(change: number): string {
  const size = Math.abs(change * 100)
  if (size === 0) return '0'
  return `${change < 0 ? '−' : '+'}${size.toFixed(Math.max(1, Math.ceil(-Math.log10(2 * size))))}`
}

/** An average. It never rounds something that happened to 0. */
export function amountText(amount: number): string {
  if (amount === 0) return '0'
  if (amount < 0.005) return '<0.01'
  return amount.toFixed(amount < 0.095 ? 2 : amount < 99.5 ? 1 : 0)
}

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

/** As UTF-8. */
export const encoded = (text: string) => new TextEncoder().encode(text)

/** The FNV-1a hash. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash
}

/** Six characters that change when the text does. */
export function revisionOf(text: string): string {
  const hash = hashOf(text)
  return (((hash >>> 24) ^ hash) & 0xffffff).toString(16).toUpperCase().padStart(6, '0')
}
