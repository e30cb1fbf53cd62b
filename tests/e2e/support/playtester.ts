import { pathToFileURL } from 'node:url'
import { expect, onTestFinished } from 'vitest'
import { needs, runtime } from './app'
import { openInChromium } from './browser'
import { designerAt } from './designer'

/** Opens an exported page from the disk, with storage refused unless it `stores`. It may log no error and fetch nothing. */
export async function openAsPlaytester(path: string, { stores = false } = {}) {
  needs('Chromium')
  const shell = await openInChromium({ chromium: runtime.chromium, url: 'about:blank' })
  const { page } = shell
  const url = pathToFileURL(path).href
  const [errors, requests] = [[], []]
  page.setDefaultTimeout(20_000)
  page.on('pageerror', ({ message }) => errors.push(message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.on('request', (it) => /^(data|blob):/.test(it.url()) || requests.push(it.url()))
  onTestFinished(async () => {
    await shell.destroy()
    expect({ errors, requests: new Set(requests) }).toEqual({
      errors: [],
      requests: new Set([url]),
    })
  })
  if (!stores)
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      }),
    )
  await page.goto(url)
  await page.getByRole('heading', { name: 'What to do' }).waitFor()
  return { ...designerAt(shell), errors }
}
