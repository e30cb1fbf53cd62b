// The editor's scripts, less rare letters and symbols. For those, the system's fonts are narrowed to fit.
// It has no italics, to keep the page small: the browser slants the upright letters.
import vietnamese from '@fontsource/noto-sans/files/noto-sans-vietnamese-400-normal.woff2'
import vietnameseBold from '@fontsource/noto-sans/files/noto-sans-vietnamese-700-normal.woff2'
import greek from '@fontsource/noto-sans/files/noto-sans-greek-400-normal.woff2'
import greekBold from '@fontsource/noto-sans/files/noto-sans-greek-700-normal.woff2'
import cyrillic from '@fontsource/noto-sans/files/noto-sans-cyrillic-400-normal.woff2'
import cyrillicBold from '@fontsource/noto-sans/files/noto-sans-cyrillic-700-normal.woff2'
import latinExt from '@fontsource/noto-sans/files/noto-sans-latin-ext-400-normal.woff2'
import latinExtBold from '@fontsource/noto-sans/files/noto-sans-latin-ext-700-normal.woff2'
import latin from '@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff2'
import latinBold from '@fontsource/noto-sans/files/noto-sans-latin-700-normal.woff2'
import arabic from '@fontsource/vazirmatn/files/vazirmatn-arabic-400-normal.woff2'
import arabicBold from '@fontsource/vazirmatn/files/vazirmatn-arabic-700-normal.woff2'
import hebrew from '@fontsource/noto-sans-hebrew/files/noto-sans-hebrew-hebrew-400-normal.woff2'
import hebrewBold from '@fontsource/noto-sans-hebrew/files/noto-sans-hebrew-hebrew-700-normal.woff2'
import thai from '@fontsource/noto-sans-thai/files/noto-sans-thai-thai-400-normal.woff2'
import thaiBold from '@fontsource/noto-sans-thai/files/noto-sans-thai-thai-700-normal.woff2'
import oxanium from '@fontsource/oxanium/files/oxanium-latin-700-normal.woff2'
import oxaniumExt from '@fontsource/oxanium/files/oxanium-latin-ext-700-normal.woff2'
import { HEADING_FAMILY, type Family } from '@shared/drawing/text/font-families'

const FACES: [Family, regular: string, bold: string][] = [
  ['Noto Sans', vietnamese, vietnameseBold],
  ['Noto Sans', greek, greekBold],
  ['Noto Sans', cyrillic, cyrillicBold],
  ['Noto Sans', latinExt, latinExtBold],
  ['Noto Sans', latin, latinBold],
  ['Vazirmatn', arabic, arabicBold],
  ['Noto Sans Hebrew', hebrew, hebrewBold],
  ['Noto Sans Thai', thai, thaiBold],
]

export function addFonts(): void {
  for (const [family, regular, bold] of FACES) {
    document.fonts.add(new FontFace(family, `url(${regular})`, { weight: '400' }))
    document.fonts.add(new FontFace(family, `url(${bold})`, { weight: '700' }))
  }
  for (const file of [oxaniumExt, oxanium])
    document.fonts.add(new FontFace(HEADING_FAMILY, `url(${file})`, { weight: '700' }))
}
