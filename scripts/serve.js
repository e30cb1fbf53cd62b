import { join } from 'node:path'
import { preview } from 'vite'

/** Serves the built app to this computer only, on `port` or the next free one. */
export async function serve({ port, open }) {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    root: join(import.meta.dirname, '..'),
    build: { outDir: 'out/renderer' },
    preview: { host: '127.0.0.1', port, open, cors: false },
  })
  return { url: server.resolvedUrls.local[0], close: () => server.close() }
}
