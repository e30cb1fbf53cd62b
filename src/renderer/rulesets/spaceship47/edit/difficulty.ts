import { EditError, setField } from '@shared/level/edits'
import { RANGES } from '@shared/level/limits'
import type { Path } from '@shared/level/path'
import type { Link } from '@shared/map/schema'
import { useSpaceship47 } from '../document'

function difficultyOf(text: string): number | undefined {
  const { min, max } = RANGES.dice
  const digits = text.replace(/[()\s]/g, '')
  if (!/^\d*$/.test(digits) || Number(digits) > max)
    throw new EditError(`Use a whole number from ${min} to ${max}.`)
  return Number(digits) || undefined
}

export const difficultyField = ({ physique }: Link, path: Path) => ({
  label: 'Difficulty',
  value: String(physique ?? ''),
  take: (text: string) =>
    useSpaceship47().edit('Change difficulty', (level) =>
      setField(level, [...path, 'physique'], difficultyOf(text)),
    ),
})
