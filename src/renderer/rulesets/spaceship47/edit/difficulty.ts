import { setField } from '@shared/level/edits'
import { RANGES } from '@shared/level/limits'
import type { Path } from '@shared/level/path'
import type { Link } from '@shared/map/schema'
import { typedNumber } from '../../../edit/fields/typed-number'
import { useSpaceship47 } from '../document'

function difficultyOf(text: string): number | undefined {
  const digits = text.replace(/[()]/g, '').trim()
  return /^0*$/.test(digits) ? undefined : typedNumber(digits, RANGES.dice)
}

export const difficultyField = ({ physique }: Link, path: Path) => ({
  label: 'Difficulty',
  value: String(physique ?? ''),
  take: (text: string) =>
    useSpaceship47().edit('Change difficulty', (level) =>
      setField(level, [...path, 'physique'], difficultyOf(text)),
    ),
})
