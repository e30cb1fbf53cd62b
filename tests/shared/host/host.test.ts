import { fileNameFor } from '@shared/host/files'
import { expect, test } from 'vitest'

test.each([
  ['Cargo Bay', 'Cargo Bay'],
  ['Deck 3: fore/aft?', 'Deck 3 fore aft'],
  ['../Отсек.', 'Отсек'],
  [' ... ', 'Untitled'],
  ['con', '_con'],
  ['🚀'.repeat(80), '🚀'.repeat(60)],
])('the title %j gives a name that any disk takes', (title, stem) => {
  expect(fileNameFor(title, 'level')).toBe(`${stem}.s47.json`)
  expect(fileNameFor(title, 'pdf')).toBe(`${stem}.pdf`)
})
