// What the editor needs of a browser, and happy-dom lacks.
import { createCanvas, Path2D, type Canvas } from '@napi-rs/canvas'

/** The map's size in a window of 1440 by 900. */
const MAP = { width: 1040, height: 800 }

Object.assign(globalThis, { Path2D })

/** Whether canvases made from now on have pixels. Filling them is slow, and few tests look. */
export const screen = { hasPixels: false }

const ruler = createCanvas(1, 1).getContext('2d')
/** Takes all that a real context does, and paints nothing. */
const blankContext = {
  ...Object.fromEntries(
    Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(ruler)))
      .filter(([, { value }]) => typeof value === 'function')
      .map(([name]) => [name, () => {}]),
  ),
  getTransform: () => ruler.getTransform(),
  measureText(text: string) {
    return Object.assign(ruler, { font: this.font ?? ruler.font }).measureText(text)
  },
  getImageData() {
    throw new Error('To read pixels, use startEditor({ hasPixels: true }).')
  },
}

const canvases = new WeakMap<HTMLCanvasElement, Canvas>()
HTMLCanvasElement.prototype.getContext = function (_kind, { willReadFrequently = false } = {}) {
  // Konva finds what is under the pointer by reading pixels.
  if (!canvases.has(this) && (screen.hasPixels || willReadFrequently))
    canvases.set(this, createCanvas(this.width || 1, this.height || 1))
  return canvases.get(this)?.getContext('2d') ?? { ...blankContext, canvas: this }
}
for (const side of ['width', 'height']) {
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side)
  Object.defineProperty(HTMLCanvasElement.prototype, side, {
    get,
    set(pixels) {
      set.call(this, pixels)
      if (canvases.has(this)) canvases.get(this)[side] = pixels || 1
    },
  })
}

const sizeOf = (element: Element) =>
  element.closest('.map-canvas') ? MAP : { width: 0, height: 0 }
Element.prototype.getBoundingClientRect = function () {
  return new DOMRect(0, 0, sizeOf(this).width, sizeOf(this).height)
}
for (const [name, side] of [
  ['clientWidth', 'width'],
  ['clientHeight', 'height'],
]) {
  Object.defineProperty(HTMLElement.prototype, name, {
    get() {
      return sizeOf(this)[side]
    },
  })
}

/** Nothing but the map has a place on the screen. */
document.elementFromPoint = (x, y) =>
  x < 0 || y < 0 || x > MAP.width || y > MAP.height
    ? null
    : [...document.querySelectorAll('.map-canvas canvas')].at(-1)

export const pointer: { captor?: Element } = {}
Element.prototype.setPointerCapture = function () {
  Object.assign(pointer, { captor: this })
}
addEventListener('pointerup', () => delete pointer.captor, { capture: true })

/** With no style sheets to go by, each element is a block unless it stands amid text. */
function displayOf({ hidden, style, parentNode }: HTMLElement) {
  if (hidden || style?.display === 'none') return 'none'
  const isText = (node: Node) => node.nodeType === Node.TEXT_NODE && node.textContent.trim()
  return [...(parentNode?.childNodes ?? [])].some(isText) ? 'inline' : 'block'
}
// happy-dom's own is slow, and would hide everything.
globalThis.getComputedStyle = (element: HTMLElement) => ({
  get display() {
    return displayOf(element)
  },
  visibility: 'visible',
  content: 'none',
  getPropertyValue: () => '',
})
delete Element.prototype.checkVisibility

HTMLDialogElement.prototype.showModal = function () {
  this.open = true
  const first = this.querySelector('[autofocus]') ?? this.querySelector('input, textarea, button')
  first?.focus()
}

const { select } = HTMLInputElement.prototype
HTMLInputElement.prototype.select = function () {
  this.focus()
  select.call(this)
}

const text = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, 'value')
Object.defineProperty(HTMLTextAreaElement.prototype, 'value', {
  ...text,
  set(value) {
    text.set.call(this, String(value))
  },
})

/** Everything is in view. */
globalThis.IntersectionObserver = function (report) {
  const observe = (target) =>
    queueMicrotask(() => report([{ target, isIntersecting: true, time: 0 }]))
  return { observe, disconnect() {} }
}

// No picture is ever decoded, and no font loaded.
Object.defineProperty(HTMLImageElement.prototype, 'complete', { value: false })
Object.assign(document, { fonts: [] })

export const locks = new Set<string>()
Object.defineProperty(navigator, 'locks', {
  value: {
    async request(name: string, _options, use) {
      if (locks.has(name)) return use(null)
      locks.add(name)
      await use({ name })
      locks.delete(name)
    },
    query: async () => ({ held: [...locks].map((name) => ({ name })) }),
  },
})

const motion = Object.assign(new EventTarget(), { matches: false })
const noMatch = Object.assign(new EventTarget(), { matches: false })
globalThis.matchMedia = (query) => (query.includes('reduced-motion') ? motion : noMatch)

/** Sets the system's preference for motion. */
export function preferMotion(preference: 'reduce' | 'no-preference') {
  const matches = (motion.matches = preference === 'reduce')
  motion.dispatchEvent(Object.assign(new Event('change'), { matches }))
}
