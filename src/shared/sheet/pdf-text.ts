import notoRegular from '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf?inline'
import notoBold from '@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf?inline'
import fallback from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline'
import type { Text } from '../drawing/shapes'
import { textWidth } from '../drawing/text-width'
import { pictureBytes as bytesOfDataUrl } from '../map/picture'
import { listedBriefly } from '../text'

const FONTS = { regular: notoRegular, bold: notoBold, fallback }
type FontName = keyof typeof FONTS

const STAND_IN = '□'
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u

/** pdfkit has no public way to ask what its current font holds. */
interface WithFont {
  _font: { font: { hasGlyphForCodePoint(codePoint: number): boolean } }
}

/** Paints lines of text in one document, each character in the first font that has it. */
export class TextPainter {
  private readonly opened = new Set<FontName>()
  private readonly missing = new Set<string>()
  private sawRightToLeft = false

  constructor(private readonly document: PDFKit.PDFDocument) {}

  paint({ text, x, y, size, bold, align = 'left' }: Text): void {
    const runs = this.runsOf(text, bold ? 'bold' : 'regular').map((run) => ({
      ...run,
      width: this.use(run.font).fontSize(size).widthOfString(run.text),
    }))
    const natural = runs.reduce((sum, run) => sum + run.width, 0)
    // Beyond ASCII the layout only estimates widths, so a line is held to the room that it was given.
    const room = textWidth(text, size, bold)
    const squeeze = natural > room && room > 0 ? room / natural : 1
    this.document.translate(x, y).scale(squeeze, 1)
    let left = -natural * { left: 0, center: 0.5, right: 1 }[align]
    for (const run of runs) {
      this.use(run.font).text(run.text, left, 0, { lineBreak: false, baseline: 'alphabetic' })
      left += run.width
    }
  }

  warnings(): string[] {
    const warnings: string[] = []
    if (this.missing.size > 0) {
      const names = listedBriefly([...this.missing].map(nameOf), 40)
      warnings.push(`The fonts lack ${names}. An empty box is printed instead.`)
    }
    if (this.sawRightToLeft)
      warnings.push('Words in a right-to-left script may be printed in the wrong order.')
    return warnings
  }

  private use(font: FontName): PDFKit.PDFDocument {
    if (!this.opened.has(font)) this.document.registerFont(font, bytesOfDataUrl(FONTS[font]))
    this.opened.add(font)
    return this.document.font(font)
  }

  private has(font: FontName, character: string): boolean {
    const { _font } = this.use(font) as unknown as WithFont
    return _font.font.hasGlyphForCodePoint(character.codePointAt(0)!)
  }

  private runsOf(text: string, wanted: FontName) {
    this.sawRightToLeft ||= RIGHT_TO_LEFT.test(text)
    const runs: { font: FontName; text: string }[] = []
    for (const character of text.normalize().replace(INVISIBLE, '').replace(/\s/g, ' ')) {
      const found = /\p{Cc}/u.test(character)
        ? undefined
        : [wanted, 'fallback' as const].find((font) => this.has(font, character))
      if (!found) this.missing.add(character)
      const [font, shown] = found ? [found, character] : (['fallback', STAND_IN] as const)
      const last = runs.at(-1)
      if (last?.font === font) last.text += shown
      else runs.push({ font, text: shown })
    }
    return runs
  }
}

function nameOf(character: string): string {
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
  return /\p{C}/u.test(character) ? code : `${character} (${code})`
}
