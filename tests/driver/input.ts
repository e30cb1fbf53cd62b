import { userEvent } from '@testing-library/user-event'
import { pointer } from './browser'

const BUTTONS = { left: 'MouseLeft', middle: 'MouseMiddle', right: 'MouseRight' }
const OFF_THE_MAP = { clientX: -1, clientY: -1 }
const SHIFTED = ')!@#$%^&*('

/** A key as Playwright names it, written as user-event does. */
function keyOf(name: string, suffix = '') {
  if (/^(Digit\d|Space)$/.test(name)) return `[${name}${suffix}]`
  if (/^[A-Z]$/.test(name)) return `[Key${name}${suffix}]`
  return `{${name.replace('OrMeta', '')}${suffix}}`
}

/** The pointer and the keys, as the events that a browser would send. Each waits for `settle`. */
export function inputFor(settle: () => Promise<void>) {
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 })
  const act = async (action: Promise<unknown>) => {
    await action
    await settle()
  }

  const pointAt = (x: number, y: number) => ({
    target: pointer.captor ?? document.elementFromPoint(x, y) ?? document.body,
    coords: { clientX: x, clientY: y },
  })
  let at = { x: 0, y: 0 }

  const mouse = {
    async move(x: number, y: number, { steps = 1 } = {}) {
      for (let left = steps; left > 0; left--) {
        at = { x: at.x + (x - at.x) / left, y: at.y + (y - at.y) / left }
        await act(user.pointer(pointAt(at.x, at.y)))
      }
    },
    down: ({ button = 'left' } = {}) => act(user.pointer(`[${BUTTONS[button]}>]`)),
    up: ({ button = 'left' } = {}) => act(user.pointer(`[/${BUTTONS[button]}]`)),
    async click(x: number, y: number) {
      await mouse.move(x, y)
      await act(user.pointer('[MouseLeft]'))
    },
    async dblclick(x: number, y: number) {
      await mouse.move(x, y)
      await act(user.pointer('[MouseLeft][MouseLeft]'))
    },
  }

  const keyboard = {
    down: (key: string) => act(user.keyboard(keyOf(key, '>'))),
    up: (key: string) => act(user.keyboard(keyOf(key).replace(/^./, '$&/'))),
    async press(keys: string) {
      const held = keys.replace(/(?<=Shift\+)Digit(\d)/, (_, digit) => SHIFTED[digit]).split('+')
      const key = keyOf(held.pop())
      for (const modifier of held) await user.keyboard(keyOf(modifier, '>'))
      await user.keyboard(key)
      for (const modifier of held) await user.keyboard(keyOf(modifier).replace('{', '{/'))
      await settle()
    },
    type: (text: string) =>
      act(user.keyboard(text.replace(/[[{]/g, '$&$&').replaceAll('\n', '{Enter}'))),
  }

  return {
    mouse,
    keyboard,
    hover: (target: Element) => act(user.pointer({ target, coords: OFF_THE_MAP })),
    click: (target: Element) => act(user.pointer([{ target, coords: OFF_THE_MAP }, '[MouseLeft]'])),
    slide(slider: HTMLInputElement, value: string) {
      slider.value = value
      for (const type of ['input', 'change'])
        slider.dispatchEvent(new Event(type, { bubbles: true }))
      return settle()
    },
    choose(list: Element, wanted: string) {
      const option = [...list.querySelectorAll('option')].find(({ value, textContent }) =>
        [value, textContent.trim()].includes(wanted),
      )
      return act(user.selectOptions(list, option ?? wanted))
    },
  }
}

export type Input = ReturnType<typeof inputFor>
