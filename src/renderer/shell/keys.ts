// Keys are written as in "Mod+Shift+Z", where Mod is Command on a Mac and Ctrl elsewhere.
type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

const isMac = () => /Mac/.test(globalThis.navigator?.platform ?? '')

const PUNCTUATION: Record<string, string> = {
  Equal: '=',
  Minus: '-',
  Slash: '/',
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
}

/** The character if it is Latin, else the physical key, so that shortcuts work on any layout. */
function keyOf({ key, code }: Press): string {
  // On a French keyboard, and with Shift on any, the digits' keys give other characters.
  if (code.startsWith('Digit') && !/^[-=+?[\]]$/.test(key)) return code.slice(-1)
  if (key === '+') return '='
  if (/^[!-~]$/.test(key)) return key.toUpperCase()
  if (key.length > 1 && key !== 'Dead') return key
  return /^Key([A-Z])$/.exec(code)?.[1] ?? PUNCTUATION[code] ?? code
}

export function keysOf(press: Press): string {
  const key = keyOf(press)
  // Whether punctuation needs Shift depends on the layout.
  const shift = press.shiftKey && /^\w/.test(key)
  const modifiers = [
    (press.ctrlKey || press.metaKey) && 'Mod',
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
