import { protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'

// The window is served from a scheme of its own: a file:// page could read any file on the disk.
const SCHEME = 'app'
const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined

export const HOME = devServer ? `${devServer}/` : `${SCHEME}://editor/`

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ])
}

export function servePages(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const path = join(folder, pathname === '/' ? 'index.html' : pathname)
    const type = TYPES[extname(path)]
    const body =
      type && path.startsWith(folder + sep) && (await readFile(path).catch(() => undefined))
    if (!body) return new Response('Not found', { status: 404 })
    return new Response(body, { headers: { 'content-type': type } })
  })
}
