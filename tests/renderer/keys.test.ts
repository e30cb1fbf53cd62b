import { expect, it } from 'vitest'
import { keysOf } from '../../src/renderer/shell/keys'

const press = (key: string, code: string, held = {}) =>
  keysOf({ key, code, ctrlKey: false, metaKey: false, shiftKey: false, altKey: false, ...held })

it('matches the character where it is Latin, wherever its key is', () => {
  expect(press('z', 'KeyY', { ctrlKey: true })).toBe('Mod+Z')
  expect(press('Z', 'KeyW', { metaKey: true, shiftKey: true })).toBe('Mod+Shift+Z')
})

it('matches the physical key where the character is not Latin', () => {
  expect(press('я', 'KeyZ', { ctrlKey: true })).toBe('Mod+Z')
  expect(press('ъ', 'BracketRight')).toBe(']')
})

it('finds digits and punctuation on layouts that shift them', () => {
  expect(press('é', 'Digit2', { ctrlKey: true })).toBe('Mod+2')
  expect(press('!', 'Digit1', { shiftKey: true })).toBe('Shift+1')
  expect(press('+', 'Equal', { ctrlKey: true, shiftKey: true })).toBe('Mod+=')
  expect(press('?', 'Minus', { shiftKey: true })).toBe('?')
})
