import {
  asText,
  clipboardText,
  csvText,
  listIn,
  listText,
  rowsIn,
  textIn,
} from '@shared/format/csv'
import { expect, test } from 'vitest'

test.each([
  '=1+1',
  '007',
  '1-2',
  'TRUE',
  "'x",
  "'007",
  '1e5',
  '$5',
  '(3)',
  'March 1',
  '#N/A',
  '@a',
])('%s stays text in a spreadsheet, and comes back', (name) => {
  expect(asText(name)).toBe(`'${name}`)
  expect(textIn(rowsIn(csvText([[asText(name)]]).slice(1), ',')[0][0])).toBe(name)
})

test('ordinary names and numbers get no apostrophe, and a typed one is kept', () => {
  expect(['Unit 9', 'Marine 2', 7].map(asText)).toEqual(['Unit 9', 'Marine 2', 7])
  expect(textIn("'Tis")).toBe("'Tis")
})

test('empty cells and rows keep their places between tabs', () => {
  const rows = [['', 'a\tb', '', 'say "hi"', ''], [''], ['', '', 'x\ny']]
  expect(rowsIn(clipboardText(rows), '\t')).toEqual(rows)
})

test('a list in a cell may hold names with commas', () => {
  const names = ['Rifle', 'Axe, blunt', '5" gun']
  expect(listIn(listText(names))).toEqual(names)
  expect(listIn(' a;b , c,')).toEqual(['a', 'b', 'c'])
  expect(listText([])).toBe('')
})

test('a quotation mark that is never closed is named by its row', () => {
  expect(() => rowsIn('a,b\n\nc,"d\ne,f', ',')).toThrow('Row 3 has a quotation mark')
})
