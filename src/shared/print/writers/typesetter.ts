// Decides the font and the place of every character, so that each format shows the same.
import type { GlyphRun } from 'fontkit'
import { listedBriefly } from '../../base/text'
import { SHARE_BEFORE, type Run, type Text, type TextStyle } from '../../drawing/shapes'
import { bidi, fromLeft, isRightToLeft, runsOf } from '../../drawing/text/text-direction'
import { roomFor } from '../../drawing/text/text-width'
import { lettersOf } from '../../drawing/text/words'
import type { Page } from '../paper'
import { chosenFace, damagedFont, facesFor, type Face } from './fonts'
import { shapesOn } from './painting'

/** How far browsers lean a font that has no italics. */
const SLANT = 0.25
const STAND_IN = '□'
/** Joiners are unseen too, but they change the letters beside them. */
const INVISIBLE = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu
const JOINER = /\p{Join_Control}/u
const NEVER_PRINTED = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u

/** A stretch of a line in one font, too. */
interface FontRun extends Run {
  face: Face
}

interface SetLine {
  /** In the order that they are read, with a box for each character that no font has. */
  runs: Run[]
  /** From left to right, each as its font must be given it, and placed before squeezing. */
  placed: { face: Face; text: string; left: number; slant: number }[]
  /** The factor by which the line is narrowed, about its anchor. */
  squeeze: number
}

const tidied = (text: string) => text.normalize().replace(INVISIBLE, '').replace(/\s/g, ' ')

export class Typesetter {
  private readonly chosen: Face[]
  private readonly faces = new Map<number, Face[]>()
  private readonly shaped = new Map<Face, Map<string, GlyphRun>>()

  /** @throws SheetError if the font file is unusable. */
  constructor(font?: Uint8Array) {
    this.chosen = font ? [chosenFace(font)] : []
  }

  set(shape: Text): SetLine {
    const { size, align = 'left' } = shape
    const split = runsOf(shape)
      .map((run) => this.byFont(run))
      .filter((parts) => parts.length > 0)
    const runs = split.map((parts) => ({
      ...parts[0],
      text: parts.map(({ text }) => text).join(''),
    }))
    let natural = 0
    const placed = fromLeft(split.flat()).map((run) => {
      const [{ face }, text, left] = [run, this.forFont(run), natural]
      for (const word of this.wordsOf(face, text))
        natural += (word.advanceWidth * size) / face.font.unitsPerEm
      return { face, text, left, slant: run.italic && !face.isItalic ? SLANT : 0 }
    })
    for (const run of placed) run.left -= natural * SHARE_BEFORE[align]
    const room = roomFor(shape)
    return { runs, placed, squeeze: natural > room && room > 0 ? room / natural : 1 }
  }

  /** Each word's glyphs. pdfkit shapes a word at a time, so the other formats do too. */
  wordsOf(face: Face, text: string): GlyphRun[] {
    if (!this.shaped.has(face)) this.shaped.set(face, new Map())
    const known = this.shaped.get(face)!
    return text.split(/(?<= )/).map((word) => {
      if (!known.has(word)) known.set(word, shape(face, word))
      return known.get(word)!
    })
  }

  warningsFor(pages: readonly Page[]): string[] {
    const missing = new Set<string>()
    for (const shape of pages.flatMap(shapesOn)) {
      if (shape.kind !== 'text') continue
      for (const run of shape.runs ?? [shape]) {
        for (const character of tidied(run.text))
          if (!this.faceFor(character, run)) missing.add(character)
      }
    }
    if (missing.size === 0) return []
    const names = listedBriefly([...missing].map(nameOf), 40)
    const them = missing.size > 1 ? 'them' : 'it'
    return [
      `The fonts lack ${names}. An empty box is printed instead. You can choose a font file that has ${them}.`,
    ]
  }

  private byFont(run: Run): FontRun[] {
    const runs: FontRun[] = []
    for (const character of tidied(run.text)) {
      const last = runs.at(-1)
      const found = this.faceFor(character, run, last?.face)
      const [face, text] = found ? [found, character] : [this.faceFor(STAND_IN, {})!, STAND_IN]
      if (last?.face === face) last.text += text
      else runs.push({ ...run, face, text })
    }
    return runs
  }

  private facesFor(style: TextStyle): Face[] {
    const key = (style.bold ? 1 : 0) + (style.italic ? 2 : 0) + (style.heading ? 4 : 0)
    if (!this.faces.has(key)) this.faces.set(key, [...facesFor(style), ...this.chosen])
    return this.faces.get(key)!
  }

  /** An accent or a joiner stays in the font of the letter before it. */
  private faceFor(character: string, style: TextStyle, before?: Face): Face | undefined {
    if (NEVER_PRINTED.test(character)) return undefined
    const faces = this.facesFor(style)
    if (JOINER.test(character)) return before ?? faces[0]
    const has = ({ font }: Face) => font.hasGlyphForCodePoint(character.codePointAt(0)!)
    return before && /\p{M}/u.test(character) && has(before) ? before : faces.find(has)
  }

  /**
   * A font turns text by its script alone. So brackets within Hebrew, which it would not turn, and
   * Arabic digits, which it would, are handed to it backwards.
   */
  private forFont(run: FontRun): string {
    const turns = isRightToLeft(run)
    if (turns === (this.wordsOf(run.face, run.text)[0].direction === 'rtl')) return run.text
    const letters = lettersOf(run.text).reverse()
    return letters.map((it) => (turns && bidi.getMirroredCharacter(it)) || it).join('')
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
