import { SERVED_FILE } from '@shared/host/bridge'
import { limitsFor } from '@shared/host/files'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, join } from 'node:path'
import sirv from 'sirv'
import { readBytes } from '../main/files/disk'

const HOST = '127.0.0.1'
const PORTS_TO_TRY = 20

/**
 * Serves the built app in `folder` to this computer only, on `port` or the next free one.
 * At the address that it returns, the app opens `file`.
 */
export async function serve(folder: string, port: number, file?: string) {
  // Other users and other pages can reach the port, so the file's address cannot be guessed.
  const path = file === undefined ? '/' : `/?open=${randomBytes(12).toString('hex')}`
  // With `dev`, files are looked up at each request, so a rebuild does not break the server.
  const builtFiles = sirv(folder, { dev: true })
  const server = createServer((request, response) => {
    if (file !== undefined && request.url === path) return void sendPage(response, folder, file)
    // The app asks for no ranges, and sirv throws at one that runs backwards.
    delete request.headers.range
    builtFiles(request, response)
  })
  await listen(server, port)
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${path}`,
    close: (): void => server.close().closeAllConnections(),
  }
}

async function listen(server: Server, first: number): Promise<void> {
  for (let port = first; port < first + PORTS_TO_TRY; port++) {
    const listening = once(server.listen(port, HOST), 'listening')
    if (await listening.catch(() => false)) return
  }
  await once(server.listen(0, HOST), 'listening')
}

/** The file goes within the page, because the page's security policy lets it fetch nothing. */
async function sendPage(response: ServerResponse, folder: string, file: string): Promise<void> {
  const send = (status: number, type: string, body: string) =>
    response
      .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
      .end(body)
  try {
    const name = encodeURIComponent(basename(file))
    const content = Buffer.from(await readBytes(file, limitsFor(file))).toString('base64')
    const element = `<meta name="${SERVED_FILE}" data-name="${name}" content="${content}">`
    const page = await readFile(join(folder, 'index.html'), 'utf8')
    send(200, 'text/html', page.replace('</head>', `${element}</head>`))
  } catch (error) {
    send(404, 'text/plain', (error as Error).message)
  }
}
