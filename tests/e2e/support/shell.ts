import { setTimeout as pause } from 'node:timers/promises'
import type { ElectronApplication, Page } from 'playwright-core'

type Trigger = () => Promise<unknown>
type Reply = (kind: string, result: (options) => unknown) => Promise<Record<string, string>>

/** What differs between the desktop and a browser: menus, dialogs and the window. */
export interface Shell {
  page: Page
  electron?: ElectronApplication
  menu(id: string): Promise<unknown>
  openFile(path: string | string[], trigger: Trigger): Promise<void>
  /** Resolves to the name that the app suggested. */
  saveFile(path: string, trigger: Trigger): Promise<string>
  /** Presses a button of the question being asked, and resolves to the question. */
  answer(button: string): Promise<string>
  resize(width: number, height: number): Promise<void>
  quit(): Promise<void>
  isClosed(): boolean
  destroy(): Promise<void>
}

/** Works the desktop's dialogs, given a way to reply to the next one that resolves to its options. */
export function nativeDialogs(reply: Reply) {
  return {
    async openFile(path, trigger) {
      await trigger()
      await reply('open', () => ({ canceled: false, filePaths: [path].flat() }))
    },
    async saveFile(path, trigger) {
      await trigger()
      return (await reply('save', () => ({ canceled: false, filePath: path }))).defaultPath
    },
    answer: async (button) =>
      (await reply('question', ({ buttons }) => ({ response: buttons.indexOf(button) }))).message,
  } satisfies Partial<Shell>
}

/** These keep Chromium off the network, and from emulating a GPU, which is slower than having none. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--disable-gpu',
]

/** It looks less often as time goes on, so as not to hold up what it waits for. */
export async function until<Value>(what: string, look: () => Promise<Value> | Value) {
  const began = Date.now()
  for (let waited = 0; waited < 40_000; waited = Date.now() - began) {
    const value = await look()
    if (value) return value
    await pause(Math.min(10 + waited / 4, 1000))
  }
  throw new Error(`Gave up waiting for ${what}.`)
}
