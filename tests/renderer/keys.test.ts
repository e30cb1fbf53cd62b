import { keysOf } from '@renderer/state/keys'
import { expect, it, onTestFinished, vi } from 'vitest'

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

const [SHIFT, CTRL, ALT] = [{ shiftKey: true }, { ctrlKey: true }, { altKey: true }]

it.each([
  ['French 6', '-', 'Digit6', {}, '6'],
  ['French 6 with Shift', '6', 'Digit6', SHIFT, '6'],
  ['French Ctrl and minus', '-', 'Digit6', CTRL, 'Mod+-'],
  ['French Ctrl and 2 with Shift', '2', 'Digit2', { ...CTRL, ...SHIFT }, 'Mod+2'],
  ['French Alt and 6', '-', 'Digit6', ALT, 'Alt+6'],
  ['French circumflex', 'Dead', 'BracketLeft', {}, 'BracketLeft'],
  ['French bracket on a Mac', '[', 'Digit5', { ...ALT, ...SHIFT }, '['],
  ['Czech 1', '+', 'Digit1', {}, '1'],
  ['German bracket with AltGr', ']', 'Digit9', { ...CTRL, ...ALT }, ']'],
  ['German ü', 'ü', 'BracketLeft', {}, 'BracketLeft'],
  ['German equals', '=', 'Digit0', SHIFT, '='],
  ['Russian Shift and 3', '№', 'Digit3', SHIFT, 'Shift+3'],
  ['keypad 6', '6', 'Numpad6', {}, '6'],
  ['keypad minus', '-', 'NumpadSubtract', {}, '-'],
  ['keypad plus', '+', 'NumpadAdd', {}, '='],
  ['keypad 6 without Num Lock', 'ArrowRight', 'Numpad6', {}, 'ArrowRight'],
])('reads %s', (_, key, code, held, keys) => {
  expect(press(key, code, held)).toBe(keys)
})

it('does not take Ctrl for Cmd on a Mac', () => {
  vi.stubGlobal('navigator', { platform: 'MacIntel' })
  onTestFinished(() => void vi.unstubAllGlobals())
  expect(press('d', 'KeyD', CTRL)).toBe('Ctrl+D')
  expect(press('d', 'KeyD', { metaKey: true })).toBe('Mod+D')
  expect(press('f', 'KeyF', { metaKey: true, ...CTRL })).toBe('Mod+Ctrl+F')
})
