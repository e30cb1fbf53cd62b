import { typedNumber } from '@renderer/ui/typed-number'
import { RANGES } from '@shared/base/limits'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import type { Link } from '@shared/map/schema'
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
