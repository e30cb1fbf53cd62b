import notoRegular from '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf?inline'
import notoBold from '@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf?inline'
import notoItalic from '@expo-google-fonts/noto-sans/400Regular_Italic/NotoSans_400Regular_Italic.ttf?inline'
import notoBoldItalic from '@expo-google-fonts/noto-sans/700Bold_Italic/NotoSans_700Bold_Italic.ttf?inline'
import oxanium from '@expo-google-fonts/oxanium/700Bold/Oxanium_700Bold.ttf?inline'
import hebrewRegular from '@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf?inline'
import hebrewBold from '@expo-google-fonts/noto-sans-hebrew/700Bold/NotoSansHebrew_700Bold.ttf?inline'
import thaiRegular from '@expo-google-fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf?inline'
import thaiBold from '@expo-google-fonts/noto-sans-thai/700Bold/NotoSansThai_700Bold.ttf?inline'
import arabicRegular from '@expo-google-fonts/vazirmatn/400Regular/Vazirmatn_400Regular.ttf?inline'
import arabicBold from '@expo-google-fonts/vazirmatn/700Bold/Vazirmatn_700Bold.ttf?inline'
import dejaVu from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline'
import { create, type Font } from 'fontkit'
import { bytesOfDataUrl } from '../../base/data-url'
import { memoizeLatest } from '../../base/memoize'
import { FAMILIES, HEADING_FAMILY, type Family } from '../../drawing/text/font-families'
import type { TextStyle } from '../../drawing/shapes'
import { SheetError } from '../paper'

export interface Face {
  /** What an SVG calls it. */
  family: string
  /** As CSS has it. A font with no bold serves for both. */
  weight: '400' | '700' | '400 700'
  /** Any other is slanted, where italics are wanted. */
  isItalic?: boolean
  bytes: Uint8Array
  font: Font
}

/** Each is opened when it is first wanted. */
const builtIn = (family: Family, weight: Face['weight'], dataUrl: string, isItalic = false) =>
  memoizeLatest((): Face => {
    const bytes = bytesOfDataUrl(dataUrl)
    return { family, weight, isItalic, bytes, font: open(bytes) }
  })

const pair = (family: Family, regular: string, bold: string, isItalic = false) => [
  builtIn(family, '400', regular, isItalic),
  builtIn(family, '700', bold, isItalic),
]

/** Regular, and then bold if it has one. */
const UPRIGHT: Record<Family, (() => Face)[]> = {
  'Noto Sans': pair('Noto Sans', notoRegular, notoBold),
  Vazirmatn: pair('Vazirmatn', arabicRegular, arabicBold),
  'Noto Sans Hebrew': pair('Noto Sans Hebrew', hebrewRegular, hebrewBold),
  'Noto Sans Thai': pair('Noto Sans Thai', thaiRegular, thaiBold),
  'Other Symbols': [builtIn('Other Symbols', '400 700', dejaVu)],
  Oxanium: [builtIn('Oxanium', '700', oxanium)],
}

const ITALIC = { ...UPRIGHT, 'Noto Sans': pair('Noto Sans', notoItalic, notoBoldItalic, true) }

/** In the order in which they are tried. */
export function facesFor({ bold, italic, heading }: TextStyle): Face[] {
  const families: readonly Family[] = heading ? [HEADING_FAMILY, ...FAMILIES] : FAMILIES
  return families.map((family) =>
    (italic ? ITALIC : UPRIGHT)[family].at(bold || heading ? -1 : 0)!(),
  )
}

/** Of a collection, the first font. */
function open(bytes: Uint8Array): Font {
  const opened = create(bytes)
  return 'fonts' in opened ? opened.fonts[0] : opened
}

/**
 * The font for one document. fontkit remembers what each glyph was first used for, so a shared font
 * would let one export change the next. Its tables, which are slow to read, can be shared.
 */
export const reopened = ({ bytes, font }: Face): Font =>
  Object.assign(open(bytes), { _tables: (font as Font & { _tables?: object })._tables })

export const CHOSEN = 'Chosen Font'

const SIGNATURES = ['\0\x01\0\0', 'true', 'OTTO', 'ttcf']

export const damagedFont = (cause?: unknown): SheetError =>
  new SheetError('The font file is damaged, or of a kind that cannot be printed. Choose another.', {
    cause,
  })

/** @throws SheetError */
export function chosenFace(bytes: Uint8Array): Face {
  if (!SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4))))
    throw new SheetError('This is not a TrueType or OpenType font. Choose a .ttf or .otf file.')
  try {
    const face = { family: CHOSEN, weight: '400 700' as const, bytes, font: open(bytes) }
    tryOut(face)
    return face
  } catch (cause) {
    throw damagedFont(cause)
  }
}

/** A font is read only as it is used, so use a little of it. */
function tryOut({ font, bytes }: Face): void {
  type Tables = Record<string, { offset: number; length: number }>
  const { tables } = (font as unknown as { directory: { tables: Tables } }).directory
  if (Object.values(tables).some((table) => table.offset + table.length > bytes.length))
    throw new Error('The file is cut short.')
  if (!tables.glyf && !tables['CFF ']) throw new Error('The font has no plain outlines.')
  const subset = font.createSubset()
  const sample = String.fromCodePoint(...font.characterSet.slice(0, 100))
  for (const glyph of font.layout(sample).glyphs) subset.includeGlyph(glyph)
  subset.encode()
}
