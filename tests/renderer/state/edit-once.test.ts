import { host } from '@renderer/host/host'
import { COMMAND_TABLE, useCommands } from '@renderer/state/commands'
import { dragging } from '@renderer/state/pending'
import { createPinia } from 'pinia'
import { afterEach, expect, test, vi } from 'vitest'
import { createApp } from 'vue'

vi.mock('@renderer/host/host', () => ({ host: { editText: vi.fn() } }))
afterEach(() => {
  vi.unstubAllGlobals()
  vi.clearAllMocks()
  dragging.value = undefined
})

/** A Mac gives a key to the page first, and to the menu if the page has not claimed it. */
function undoOnMac(focusIn: string[] = []) {
  vi.stubGlobal('navigator', { platform: 'MacIntel' })
  vi.stubGlobal('document', {
    activeElement: { closest: (selector) => focusIn.some((tag) => selector.includes(tag)) },
    querySelector: () => focusIn.includes('dialog'),
  })
  const run = vi.fn()
  const app = createApp({}).use(createPinia())
  app.provide(COMMAND_TABLE, () => [{ id: 'undo', keys: ['Mod+Z'], inText: 'undo', run }])
  const commands = app.runWithContext(useCommands)
  const press = { key: 'z', code: 'KeyZ', metaKey: true }
  const event = Object.assign(new Event('keydown', { cancelable: true }), press)
  commands.runFromKeys(event)
  if (!event.defaultPrevented) commands.runFromMenu('undo')
  return { level: run.mock.calls.length, text: vi.mocked(host.editText).mock.calls.length }
}

test('Cmd+Z undoes one step', () => {
  expect(undoOnMac()).toEqual({ level: 1, text: 0 })
})

test('in a drag it takes back only the drag', () => {
  const takeBack = (dragging.value = vi.fn(() => (dragging.value = undefined)))
  expect(undoOnMac()).toEqual({ level: 0, text: 0 })
  expect(takeBack).toHaveBeenCalledOnce()
})

test('in a dialog’s field it undoes the typing', () => {
  expect(undoOnMac(['dialog', 'textarea'])).toEqual({ level: 0, text: 1 })
})
