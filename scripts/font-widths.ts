// Reads each character's width from the built-in fonts, so that text can be measured without them.
import type { Font } from 'fontkit'
import { writeFileSync } from 'node:fs'
import type { TextStyle } from '../src/shared/drawing/shapes'
import { facesFor } from '../src/shared/print/writers/fonts'

const JOINER = '\u200d'
/** These are measured by rule. */
const UNLISTED = /[\p{C}\p{Mn}\p{Default_Ignorable_Code_Point}]|[^\S ]/u

/** The characters of each width, in thousandths of an em. */
type Widths = Record<number, string>

/** An Arabic letter has another shape, and width, on each side that it is joined. */
function widthsOf(style: TextStyle) {
  const [alone, initial, medial, final]: Widths[] = [{}, {}, {}, {}]
  const seen = new Set<number>()
  for (const { font } of facesFor(style)) {
    for (const code of font.characterSet) {
      const character = String.fromCodePoint(code)
      if (seen.has(code) || !font.hasGlyphForCodePoint(code) || UNLISTED.test(character)) continue
      seen.add(code)
      const note = (widths: Widths, advance: number) => {
        const width = Math.round((advance * 1000) / font.unitsPerEm)
        widths[width] = (widths[width] ?? '') + character
      }
      note(alone, font.glyphForCodePoint(code).advanceWidth)
      if (!/\p{Script=Arabic}/u.test(character)) continue
      for (const [widths, text] of [
        [initial, character + JOINER],
        [medial, JOINER + character + JOINER],
        [final, JOINER + character],
      ] as const) {
        if (shapeOf(font, text) !== shapeOf(font, character))
          note(widths, font.layout(text).advanceWidth)
      }
    }
  }
  return { alone, initial, medial, final }
}

function shapeOf(font: Font, text: string): string {
  const inked = font.layout(text).glyphs.filter(({ path }) => path.commands.length > 0)
  return inked.map(({ id }) => id).join()
}

function differences(style: TextStyle, base: Widths): Widths {
  const changed = Object.entries(widthsOf(style).alone).map(([width, characters]) => {
    const same = new Set(base[Number(width)])
    return [width, [...characters].filter((it) => !same.has(it)).join('')]
  })
  return Object.fromEntries(changed.filter(([, characters]) => characters))
}

export function fontWidths() {
  const [regular, bold] = [widthsOf({}), widthsOf({ bold: true })]
  return {
    regular,
    bold,
    italic: differences({ italic: true }, regular.alone),
    boldItalic: differences({ bold: true, italic: true }, bold.alone),
    heading: differences({ heading: true }, bold.alone),
  }
}

export default function writeFontWidths(): void {
  writeFileSync('src/shared/drawing/text/font-widths.json', `${JSON.stringify(fontWidths())}\n`)
}
