import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { alias } from './scripts/aliases.ts'
import { licenceNotices } from './scripts/licence-notices.ts'

/**
 * The page asks only which way up a PNG or a JPEG is. ExifReader's own custom builds leave out
 * its other readers in this same way.
 */
const onlyOrientation: Plugin = {
  name: 'only-orientation',
  transform: {
    filter: { id: /exifreader\/src\// },
    handler: (code) => code.replace(/Constants\.USE_(?!(?:EXIF|JPEG|PNG)\b)\w+/g, 'false'),
  },
}

// The parts of the playtester's page. `scripts/playtester-template.ts` runs this, and joins them.
export default defineConfig({
  resolve: { alias },
  plugins: [vue({ features: { optionsAPI: false } }), onlyOrientation, licenceNotices()],
  build: {
    target: ['chrome114', 'firefox125', 'safari16.4'],
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: 'src/renderer/playtester/main.ts' },
  },
})
