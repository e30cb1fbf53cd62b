// Text is measured by the built-in fonts' own widths, which `npm run widths` takes out of them. So a
// map has one layout on screen and on paper, and only what paints it has to load a font.
import { memoizeLatest } from '../../base/memoize'
import FONT_WIDTHS from './font-widths.json'
import type { Text, TextStyle } from '../shapes'

type Form = keyof typeof FONT_WIDTHS.regular
/** In thousandths of an em. */
type Widths = Record<Form, Map<string, number>>

function byCharacter(byWidth: Record<string, string>): Map<string, number> {
  const widths = new Map<string, number>()
  for (const [width, characters] of Object.entries(byWidth))
    for (const character of characters) widths.set(character, Number(width))
  return widths
}

const read = (forms: Record<Form, Record<string, string>>): Widths => ({
  alone: byCharacter(forms.alone),
  initial: byCharacter(forms.initial),
  medial: byCharacter(forms.medial),
  final: byCharacter(forms.final),
})

/** The other styles list only the widths in which they differ. */
const varied = (base: () => Widths, differences: Record<string, string>) =>
  memoizeLatest(() => ({
    ...base(),
    alone: new Map([...base().alone, ...byCharacter(differences)]),
  }))

const regularWidths = memoizeLatest(() => read(FONT_WIDTHS.regular))
const boldWidths = memoizeLatest(() => read(FONT_WIDTHS.bold))
const italicWidths = varied(regularWidths, FONT_WIDTHS.italic)
const boldItalicWidths = varied(boldWidths, FONT_WIDTHS.boldItalic)
const headingWidths = varied(boldWidths, FONT_WIDTHS.heading)

function widthsFor(style: TextStyle | boolean): Widths {
  if (typeof style === 'boolean') return style ? boldWidths() : regularWidths()
  if (style.heading) return headingWidths()
  if (style.italic) return style.bold ? boldItalicWidths() : italicWidths()
  return widthsFor(!!style.bold)
}

/** It takes no room, but parts two Arabic letters. */
const NON_JOINER = '\u200c'
const NO_ROOM = /(?!\u200c)[\p{Mn}\p{Default_Ignorable_Code_Point}]/gu
const SQUARE = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{ExtPict}\uff00-\uff60]/u

/** For what the fonts lack, and the system or a chosen font will supply. */
const guess = (character: string) => (SQUARE.test(character) ? 1000 : 700)

export const isAscii = (text: string): boolean => !/[^ -~]/.test(text)

/**
 * Kerning is left out, so text may be a little narrower than this.
 * @param style `true` is short for bold.
 */
export function textWidth(text: string, size: number, style: TextStyle | boolean = false): number {
  const { alone, initial, medial, final } = widthsFor(style)
  let width = 0
  if (isAscii(text)) {
    for (const character of text) width += alone.get(character)!
    return (width * size) / 1000
  }
  const characters = [...text.normalize().replace(NO_ROOM, '').replace(/\s/g, ' ')]
  let joinsLast = false
  characters.forEach((character, at) => {
    const joinsNext = initial.has(character) && final.has(characters[at + 1])
    const form = joinsLast ? (joinsNext ? medial : final) : joinsNext ? initial : alone
    if (character !== NON_JOINER) width += form.get(character) ?? guess(character)
    joinsLast = joinsNext
  })
  return (width * size) / 1000
}

/** The width that the layout gave a line. Painters narrow it to this, if their font is wider. */
export const roomFor = (line: Text): number =>
  (line.runs ?? [line]).reduce((sum, run) => sum + textWidth(run.text, line.size, run), 0)
