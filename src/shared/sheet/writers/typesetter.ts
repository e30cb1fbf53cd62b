// Decides the font and the place of every character, so that each format shows the same.
import type { GlyphRun } from 'fontkit'
import type { Text } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text-width'
import { listedBriefly } from '../../text'
import { BOLD, chosenFace, damagedFont, REGULAR, SYMBOLS, type Face } from './fonts'
import { shapesOn } from './painting'
import type { Page } from '../paper'

const STAND_IN = '□'
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
const NEVER_PRINTED = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u

/** A stretch of a line in one font. */
export interface Run {
  face: Face
  text: string
  /** From the line's anchor, before squeezing. */
  left: number
}

export interface SetLine {
  runs: Run[]
  /** The factor by which the line is narrowed, about its anchor. */
  squeeze: number
}

const tidied = (text: string) => text.normalize().replace(INVISIBLE, '').replace(/\s/g, ' ')

export class Typesetter {
  private readonly fallbacks: Face[]
  private readonly shaped = new Map<Face, Map<string, GlyphRun>>()

  /** @throws SheetError if the font file is unusable. */
  constructor(font?: Uint8Array) {
    this.fallbacks = font ? [SYMBOLS, chosenFace(font)] : [SYMBOLS]
  }

  set({ text, size, bold, align = 'left' }: Text): SetLine {
    const runs: Run[] = []
    for (const character of tidied(text)) {
      const found = this.faceFor(character, bold)
      const [face, shown] = found ? [found, character] : [SYMBOLS, STAND_IN]
      const last = runs.at(-1)
      if (last?.face === face) last.text += shown
      else runs.push({ face, text: shown, left: 0 })
    }
    let natural = 0
    for (const run of runs) {
      run.left = natural
      natural += (this.glyphsOf(run).advanceWidth * size) / run.face.font.unitsPerEm
    }
    for (const run of runs) run.left -= natural * { left: 0, center: 0.5, right: 1 }[align]
    // Beyond ASCII the layout only estimates widths, so a line is held to the room that it was given.
    const room = textWidth(text, size, bold)
    return { runs, squeeze: natural > room && room > 0 ? room / natural : 1 }
  }

  glyphsOf({ face, text }: Run): GlyphRun {
    if (!this.shaped.has(face)) this.shaped.set(face, new Map())
    const known = this.shaped.get(face)!
    if (!known.has(text)) known.set(text, shape(face, text))
    return known.get(text)!
  }

  warningsFor(pages: readonly Page[]): string[] {
    const missing = new Set<string>()
    let hasRightToLeft = false
    for (const shape of pages.flatMap(shapesOn)) {
      if (shape.kind !== 'text') continue
      hasRightToLeft ||= RIGHT_TO_LEFT.test(shape.text)
      for (const character of tidied(shape.text))
        if (!this.faceFor(character, shape.bold)) missing.add(character)
    }
    const warnings: string[] = []
    if (missing.size > 0) {
      const names = listedBriefly([...missing].map(nameOf), 40)
      const them = missing.size > 1 ? 'them' : 'it'
      warnings.push(
        `The fonts lack ${names}. An empty box is printed instead. You can choose a font file that has ${them}.`,
      )
    }
    if (hasRightToLeft)
      warnings.push('Words in a right-to-left script may be printed in the wrong order.')
    return warnings
  }

  private faceFor(character: string, bold?: boolean): Face | undefined {
    if (NEVER_PRINTED.test(character)) return undefined
    const has = ({ font }: Face) => font.hasGlyphForCodePoint(character.codePointAt(0)!)
    const wanted = bold ? BOLD : REGULAR
    return has(wanted) ? wanted : this.fallbacks.find(has)
  }
}

function shape({ font }: Face, text: string): GlyphRun {
  try {
    const run = font.layout(text)
    // Reading each outline now finds a damaged one before any writer meets it.
    for (const glyph of run.glyphs) void glyph.path
    return run
  } catch (cause) {
    throw damagedFont(cause)
  }
}

function nameOf(character: string): string {
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
  return /\p{C}/u.test(character) ? code : `${character} (${code})`
}
