import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { alias } from './scripts/aliases.ts'
import { licenceNotices } from './scripts/licence-notices.ts'
import { playtesterTemplate } from './scripts/playtester-template.ts'

const POLICY = [
  "default-src 'none'",
  // The SVG and PNG writers use WebAssembly. This does not allow eval.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** Only in a build: the development server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
}

// A sandboxed preload must be CommonJS. The targets are those of Electron 25, the oldest tested.
const nodeSide = (entry: string) => ({
  resolve: { alias },
  plugins: [licenceNotices()],
  build: {
    target: 'node18',
    rolldownOptions: {
      input: { index: resolve(entry) },
      output: { format: 'cjs' as const, entryFileNames: '[name].cjs' },
    },
  },
})

export default defineConfig({
  main: nodeSide('src/main/index.ts'),
  preload: nodeSide('src/main/preload.ts'),
  renderer: {
    resolve: { alias },
    plugins: [vue(), playtesterTemplate(), contentSecurityPolicy, licenceNotices()],
    // As modules, so that an export loads only the writer that it needs.
    worker: { format: 'es' },
    build: { target: 'chrome114', minify: true, chunkSizeWarningLimit: 4000 },
  },
})
