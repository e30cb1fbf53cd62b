import { defineConfig } from 'vite'
import { alias } from './scripts/aliases.ts'
import { licenceNotices } from './scripts/licence-notices.ts'
import { playtesterTemplate } from './scripts/playtester-template.ts'

// Everything is bundled, so the command needs no installed dependencies.
export default defineConfig({
  plugins: [playtesterTemplate(), licenceNotices()],
  resolve: {
    alias: {
      ...alias,
      // Under Node, pdfkit's Unicode tables are read from a file beside their module. These are inline.
      '#binary-trie': './binaryTrie.browser.js',
    },
  },
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    rolldownOptions: {
      input: { s47: 'src/cli/s47.ts', worker: 'src/cli/worker.ts', launch: 'src/cli/launch.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})
