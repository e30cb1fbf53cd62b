// Latin letters only, which is a tenth of the whole font. Other scripts use the system's fonts.
import regular from '@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff2'
import bold from '@fontsource/noto-sans/files/noto-sans-latin-700-normal.woff2'
import moreRegular from '@fontsource/noto-sans/files/noto-sans-latin-ext-400-normal.woff2'
import moreBold from '@fontsource/noto-sans/files/noto-sans-latin-ext-700-normal.woff2'

const FACES = { 400: [moreRegular, regular], 700: [moreBold, bold] }

export function addFonts(): void {
  for (const [weight, urls] of Object.entries(FACES)) {
    for (const url of urls) document.fonts.add(new FontFace('Noto Sans', `url(${url})`, { weight }))
  }
}
