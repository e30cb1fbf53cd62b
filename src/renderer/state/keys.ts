// Keys are written as in "Mod+Shift+Z", where Mod is Command on a Mac and Ctrl elsewhere.
type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

export const isMac = () => /Mac/.test(globalThis.navigator?.platform ?? '')

const PUNCTUATION: Record<string, string> = {
  Equal: '=',
  Minus: '-',
  Slash: '/',
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
}

/** On a Mac, Ctrl is a key of its own, which edits text and opens the context menu. */
export const hasMod = ({ ctrlKey, metaKey }: Pick<Press, 'ctrlKey' | 'metaKey'>): boolean =>
  metaKey || (ctrlKey && !isMac())

/** The character if it is Latin, else the physical key, so that shortcuts work on any layout. */
function keyOf(press: Press): string {
  const { key, code, shiftKey, altKey } = press
  if (/^[\d[\]]$/.test(key)) return key
  // French and Czech keyboards have signs on the digits' keys. Only with Mod or Shift are those meant.
  const isSign = /^[-=+?]$/.test(key) && (shiftKey || (hasMod(press) && !altKey))
  if (code.startsWith('Digit') && !isSign) return code.slice(-1)
  if (key === '+') return '='
  if (/^[!-~]$/.test(key)) return key.toUpperCase()
  if (key.length > 1 && key !== 'Dead') return key
  // A keyboard with ü or an accent there has its punctuation elsewhere.
  const punctuation = /\p{Script=Latin}/u.test(key) ? undefined : PUNCTUATION[code]
  return /^Key([A-Z])$/.exec(code)?.[1] ?? punctuation ?? code
}

export function keysOf(press: Press): string {
  const key = keyOf(press)
  // Many layouts type brackets with AltGr or Option.
  if (press.altKey && /^[[\]]$/.test(press.key)) return key
  // Whether punctuation and digits need Shift depends on the layout.
  const shift = press.shiftKey && /^\w/.test(key) && !/^\d$/.test(press.key)
  const modifiers = [
    hasMod(press) && 'Mod',
    press.ctrlKey && isMac() && 'Ctrl',
    press.altKey && 'Alt',
    shift && 'Shift',
  ]
  return [...modifiers.filter(Boolean), key].join('+')
}

const NAMES: Record<string, string> = {
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  Escape: 'Esc',
  arrow: 'Arrow keys',
}

export function keysText(keys: string): string {
  const mod = isMac() ? 'Cmd' : 'Ctrl'
  return keys.replace(/\w+/g, (part) => (part === 'Mod' ? mod : (NAMES[part] ?? part)))
}
