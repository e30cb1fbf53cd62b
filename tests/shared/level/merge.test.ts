import { readJson } from '@shared/format/json'
import { expect, test } from 'vitest'

const read = (text: string) => readJson(new TextEncoder().encode(text), 'bay.s47.json').value
const merged = (original = '') => `{ "sections": [
  { "id": "R" },
<<<<<<< HEAD
  { "id": "S", "name": "Galley" }
${original}=======
  { "id": "S", "name": "Store" }
>>>>>>> theirs
] }`

test('the advice on a merge keeps the work of both designers', () => {
  expect(() => read(merged())).toThrow(/line 3: .* To keep both, delete .* a comma/)
  expect(() => read(merged())).not.toThrow('|||||||')
  const followed = merged()
    .replace('=======', ',')
    .replace(/^(<<<<<<<|>>>>>>>).*/gm, '')
  expect(read(followed).sections.map(({ name }) => name)).toEqual([undefined, 'Galley', 'Store'])
})

test('it covers the third part that git can show', () => {
  expect(() => read(merged('||||||| base\n'))).toThrow('from before either change: delete it')
})
