import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { startApp } from './support/app'

describe('the Electron window', () => {
  it('is sandboxed and isolated, runs no inline script, and goes nowhere else', async () => {
    const { page, electron, errors } = await startApp()
    const preferences = await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    })
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual([
      'undefined',
      'undefined',
    ])

    const ran = await page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
      )
      return 'ran' in window
    })
    expect(ran).toBe(false)
    await expect.poll(() => errors.join()).toContain('Content Security Policy')
    errors.length = 0

    expect(await page.evaluate(() => window.open('app://editor/') === null)).toBe(true)
    await electron.evaluate(({ BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].webContents.on('will-navigate', (event) => {
        globalThis.wasStopped = event.defaultPrevented
      })
    })
    await page.evaluate(() => void (location.href = 'app://editor/elsewhere.html'))
    await expect.poll(() => electron.evaluate(() => globalThis.wasStopped)).toBe(true)
  })

  it('reaches no file that the user has not chosen', async () => {
    const { page, folder } = await startApp()
    const path = join(folder, 'private.txt')
    writeFileSync(path, 'private')
    const request = (name: string, ...values: unknown[]) =>
      page.evaluate(
        ([name, values]) =>
          window.desktop.request(name, name === 'save' ? [...values, new Uint8Array(1)] : values),
        [name, values],
      )

    await expect(request('read', path)).rejects.toThrow('malformed')
    await expect(request('save', path)).rejects.toThrow('malformed')
    await expect(request('read', randomUUID())).rejects.toThrow('No such file has been chosen')
    await expect(request('open', 'anything')).rejects.toThrow('malformed')
    await expect(request('constructor')).rejects.toThrow('no such request')
    expect(readFileSync(path, 'utf8')).toBe('private')
  })
})
