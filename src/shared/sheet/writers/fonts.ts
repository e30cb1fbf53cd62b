import notoRegular from '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf?inline'
import notoBold from '@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf?inline'
import dejaVu from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline'
import { create, type Font } from 'fontkit'
import { pictureBytes as bytesOfDataUrl } from '../../map/picture'
import { SheetError } from '../sheet-error'

export interface Face {
  /** What an SVG calls it. */
  family: string
  bold: boolean
  bytes: Uint8Array
  font: Font
  /** Which font is meant, if the file is a collection. */
  memberName?: string
}

function builtIn(family: string, bold: boolean, dataUrl: string): Face {
  const bytes = bytesOfDataUrl(dataUrl)
  return { family, bold, bytes, ...open(bytes) }
}

export const REGULAR = builtIn('Noto Sans', false, notoRegular)
export const BOLD = builtIn('Noto Sans', true, notoBold)
export const SYMBOLS = builtIn('DejaVu Sans', false, dejaVu)

/** Of a collection, the first font. */
function open(bytes: Uint8Array): Pick<Face, 'font' | 'memberName'> {
  const opened = create(bytes)
  if (!('fonts' in opened)) return { font: opened }
  const [font] = opened.fonts
  return { font, memberName: font.postscriptName ?? undefined }
}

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
    const face = { family: 'Chosen Font', bold: false, bytes, ...open(bytes) }
    tryOut(face)
    return face
  } catch (cause) {
    throw damagedFont(cause)
  }
}

/** A font is read only as it is used, so use a little of it. */
function tryOut({ font, bytes }: Face): void {
  const { tables } = (font as unknown as WithTables).directory
  if (Object.values(tables).some((table) => table.offset + table.length > bytes.length))
    throw new Error('The file is cut short.')
  if (!tables.glyf && !tables['CFF ']) throw new Error('The font has no plain outlines.')
  const subset = font.createSubset()
  const sample = String.fromCodePoint(...font.characterSet.slice(0, 100))
  for (const glyph of font.layout(sample).glyphs) subset.includeGlyph(glyph)
  subset.encode()
}

interface WithTables {
  directory: { tables: Record<string, { offset: number; length: number }> }
}
