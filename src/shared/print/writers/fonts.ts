import notoRegular from '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf?inline'
import notoBold from '@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf?inline'
import hebrewRegular from '@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf?inline'
import hebrewBold from '@expo-google-fonts/noto-sans-hebrew/700Bold/NotoSansHebrew_700Bold.ttf?inline'
import thaiRegular from '@expo-google-fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf?inline'
import thaiBold from '@expo-google-fonts/noto-sans-thai/700Bold/NotoSansThai_700Bold.ttf?inline'
import arabicRegular from '@expo-google-fonts/vazirmatn/400Regular/Vazirmatn_400Regular.ttf?inline'
import arabicBold from '@expo-google-fonts/vazirmatn/700Bold/Vazirmatn_700Bold.ttf?inline'
import dejaVu from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline'
import { create, type Font } from 'fontkit'
import { bytesOfDataUrl } from '../../base/data-url'
import { FAMILIES, type Family } from '../../drawing/font-families'
import { SheetError } from '../paper'

export interface Face {
  /** What an SVG calls it. */
  family: string
  /** As CSS has it. A font with no bold serves for both. */
  weight: '400' | '700' | '400 700'
  bytes: Uint8Array
  font: Font
  /** Which font is meant, if the file is a collection. */
  memberName?: string
}

function builtIn(family: Family, weight: Face['weight'], dataUrl: string): Face {
  const bytes = bytesOfDataUrl(dataUrl)
  return { family, weight, bytes, ...open(bytes) }
}

const FILES: Record<Family, [regular: string, bold?: string]> = {
  'Noto Sans': [notoRegular, notoBold],
  Vazirmatn: [arabicRegular, arabicBold],
  'Noto Sans Hebrew': [hebrewRegular, hebrewBold],
  'Noto Sans Thai': [thaiRegular, thaiBold],
  'Other Symbols': [dejaVu],
}

const FACES = FAMILIES.flatMap((family) => {
  const [regular, bold] = FILES[family]
  return bold
    ? [builtIn(family, '400', regular), builtIn(family, '700', bold)]
    : [builtIn(family, '400 700', regular)]
})

/** In the order in which they are tried. */
export const facesFor = (bold: boolean): Face[] =>
  FACES.filter(({ weight }) => weight.includes(bold ? '700' : '400'))

/** Of a collection, the first font. */
function open(bytes: Uint8Array): Pick<Face, 'font' | 'memberName'> {
  const opened = create(bytes)
  if (!('fonts' in opened)) return { font: opened }
  const [font] = opened.fonts
  return { font, memberName: font.postscriptName ?? undefined }
}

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
    const face = { family: CHOSEN, weight: '400 700' as const, bytes, ...open(bytes) }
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
