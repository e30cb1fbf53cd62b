import type { Range } from '../base/limits'
import { formatCount, quoted } from '../base/text'
import { EditError } from './edits'

/** With a decimal point, and with a decimal comma. Either may group its thousands. */
const CONVENTIONS = [
  /^(?<sign>[+-]?)(?<whole>[1-9]\d{0,2}(?:[, '’]\d{3})+|\d*)(?:\.(?<part>\d*))?$/,
  /^(?<sign>[+-]?)(?<whole>[1-9]\d{0,2}(?:[. '’]\d{3})+|\d*)(?:,(?<part>\d*))?$/,
]

/** What the text could mean: no number, one, or two if its mark may be a decimal one or not. */
export function readingsOf(typed: string, isDecimal = false): number[] {
  // This makes plain digits and spaces of wide and narrow ones.
  const text = typed.normalize('NFKC').replace('−', '-').trim()
  if (!/\d/.test(text)) return []
  // What is written just as the app writes it means what the app means.
  if (String(Number(text)) === text) return [Number(text)]
  const readings = CONVENTIONS.flatMap((pattern) => {
    const found = pattern.exec(text)?.groups
    if (!found) return []
    // Adding zero turns -0, which a file cannot hold, into 0.
    return Number(`${found.sign}${found.whole.replace(/\D/g, '')}.${found.part ?? ''}`) + 0
  })
  const isCount = !isDecimal && readings.length > 0 && formatCount(readings[0]) === text
  return isCount ? [readings[0]] : [...new Set(readings)]
}

/** @throws EditError unless the text means just one number, and that is allowed. */
export function typedNumber(text: string, { min, max }: Range, isDecimal = false): number {
  const readings = readingsOf(text, isDecimal)
  const isAllowed = (it: number) => it >= min && it <= max && (isDecimal || Number.isInteger(it))
  if (!readings.some(isAllowed)) {
    const kind = isDecimal ? 'number' : 'whole number'
    throw new EditError(`Use a ${kind} from ${formatCount(min)} to ${formatCount(max)}.`)
  }
  if (readings.length > 1)
    throw new EditError(`${quoted(text.trim())} could mean ${readings.join(' or ')}. Type which.`)
  return readings[0]
}
