import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { alias } from './scripts/aliases.ts'
import { licenceNotices } from './scripts/licence-notices.ts'

// The parts of the playtester's page. `scripts/playtester-template.ts` runs this, and joins them.
export default defineConfig({
  resolve: { alias },
  plugins: [vue({ features: { optionsAPI: false } }), licenceNotices()],
  build: {
    target: ['chrome114', 'firefox125', 'safari16.4'],
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: 'src/renderer/playtester/main.ts' },
  },
})
