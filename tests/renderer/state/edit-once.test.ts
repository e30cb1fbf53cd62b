import { useCommandRows, useCommands } from '@renderer/state/commands'
import { usePending } from '@renderer/state/pending'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { freshStores } from '../../support/stores'

let app, editText
beforeEach(() => void (app = freshStores({ editText: (editText = vi.fn()) })))
afterEach(() => void vi.unstubAllGlobals())

/** A Mac gives a key to the page first, and to the menu if the page has not claimed it. */
function undoOnMac(focusIn: string[] = []) {
  vi.stubGlobal('navigator', { platform: 'MacIntel' })
  vi.stubGlobal('document', {
    activeElement: { closest: (selector) => focusIn.some((tag) => selector.includes(tag)) },
    querySelector: () => focusIn.includes('dialog'),
  })
  const run = vi.fn()
  app.provide(useCommandRows.key, () => [{ id: 'undo', keys: ['Mod+Z'], inText: 'undo', run }])
  const commands = useCommands()
  const press = { key: 'z', code: 'KeyZ', metaKey: true }
  const event = Object.assign(new Event('keydown', { cancelable: true }), press)
  commands.runFromKeys(event)
  if (!event.defaultPrevented) commands.runFromMenu('undo')
  return { level: run.mock.calls.length, text: editText.mock.calls.length }
}

test('Cmd+Z undoes one step', () => {
  expect(undoOnMac()).toEqual({ level: 1, text: 0 })
})

test('in a drag it takes back only the drag', () => {
  const takeBack = (usePending().dragging = vi.fn(() => (usePending().dragging = undefined)))
  expect(undoOnMac()).toEqual({ level: 0, text: 0 })
  expect(takeBack).toHaveBeenCalledOnce()
})

test('in a dialog’s field it undoes the typing', () => {
  expect(undoOnMac(['dialog', 'textarea'])).toEqual({ level: 0, text: 1 })
})
