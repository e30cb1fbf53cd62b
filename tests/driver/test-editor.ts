import { createEditor } from '@renderer/app/editor'
import { useDrawn } from '@renderer/features/edit/drawn'
import { useSelection } from '@renderer/features/edit/selection'
import { desktopHost } from '@renderer/host/desktop'
import { useDocument } from '@renderer/state/document'
import { guardDoubleClicks } from '@renderer/ui/double-clicks'
import { keepFocus } from '@renderer/ui/focus/keep-focus'
import { CHANNELS, type Bridge } from '@shared/host/bridge'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { defineStore, disposePinia, getActivePinia } from 'pinia'
import { expect, onTestFinished, vi } from 'vitest'
import { Arrivals } from '../../src/main/arrivals'
import { answerRequests } from '../../src/main/requests'
import { designerAt } from '../e2e/support/designer'
import { nativeDialogs, until } from '../e2e/support/shell'
import { temporaryFolder } from '../support/folder'
import { bytesOf } from '../support/level'
import { locks, preferMotion, screen } from './browser'
import { Desktop } from './electron'
import { inputFor } from './input'
import { Locator } from './locator'
import { runningWorkers } from './workers'

// As the entry does, once for the page.
guardDoubleClicks()
keepFocus()

/** Starts the main process's side, and joins it to the page as the preload script does. */
function connect(desktop: Desktop) {
  const arrivals = new Arrivals()
  arrivals.deliverTo(desktop.window)
  answerRequests(desktop.window, arrivals)
  const sender = { senderFrame: desktop.window.webContents.mainFrame }
  const listenTo = (channel: string) => (listener) => void desktop.messages.on(channel, listener)
  const never = new Promise<never>(() => {})
  let unanswered = 0

  const bridge: Bridge = {
    async request(name, values) {
      if (desktop.isClosed) return never
      const copies = structuredClone(values)
      unanswered++
      const reply = await desktop.answerRequest(sender, name, copies).finally(() => unanswered--)
      return desktop.isClosed ? never : structuredClone(reply)
    },
    onCommand: listenTo(CHANNELS.command),
    onArrival: listenTo(CHANNELS.arrival),
    onCloseRequest: listenTo(CHANNELS.close),
  }

  /** Waits until the page is up to date, and every request is answered or has opened a dialog. */
  async function settle() {
    do await nextTurn()
    while (unanswered > desktop.dialogs.length)
  }

  return { bridge, settle }
}

/** Mounts the app, and gives a way to end it and all that it began, as closing a page would. */
function mount(bridge: Bridge, hasLiveRate: boolean) {
  const timers = vi.spyOn(globalThis, 'setTimeout')
  document.body.innerHTML = '<div id="app"></div>'
  const app = createEditor(desktopHost(bridge))
  const pinia = getActivePinia()
  // Otherwise bots would play a thousand games on this thread whenever a test paused in Edit.
  if (!hasLiveRate) defineStore('live-rate', () => ({ isPlayable: false }))(pinia)
  app.mount('#app')
  return () => {
    app.unmount()
    disposePinia(pinia)
    for (const { value } of timers.mock.results) clearTimeout(value)
    for (const worker of runningWorkers) worker.terminate()
    locks.clear()
    vi.restoreAllMocks()
  }
}

/**
 * Starts the whole editor for one test, with no browser: the real components and stores, and the
 * real main process on a temporary folder. The test fails if anything is logged as an error.
 */
export async function startEditor({
  folder = temporaryFolder(),
  hasPixels = false,
  hasLiveRate = false,
} = {}) {
  screen.hasPixels = hasPixels
  const errors: string[] = []
  vi.spyOn(console, 'error').mockImplementation((it) => errors.push(it.stack ?? it))
  preferMotion('reduce')
  const desktop = new Desktop(join(folder, 'profile'))
  const { bridge, settle } = connect(desktop)
  const unmount = mount(bridge, hasLiveRate)

  /** Ends it at once, as a crash would. */
  function destroy() {
    if (desktop.isClosed) return
    desktop.isClosed = true
    unmount()
  }
  desktop.window.on('closed', destroy)
  onTestFinished(async () => {
    destroy()
    await settle()
    localStorage.clear()
    sessionStorage.clear()
    expect(errors).toEqual([])
  })

  const input = inputFor(settle)
  const page = Object.assign(new Locator(input), {
    mouse: input.mouse,
    keyboard: input.keyboard,
    title: async () => document.title,
    evaluate: async (run) => run(),
  })

  async function reply(kind: string, result) {
    await until(`a dialog to ${kind}`, () => desktop.dialogs[0]?.kind === kind)
    const { options, reply } = desktop.dialogs.shift()
    reply(result(options))
    await settle()
    return options
  }

  async function menu(id: string) {
    await until(`the menu item ${id}`, () => {
      const item = desktop.menuItem(id)
      return item && item.enabled !== false
    })
    desktop.menuItem(id).click({})
    await settle()
  }

  async function quit() {
    desktop.window.close()
    await settle()
  }

  const doc = useDocument()
  const shell = {
    page,
    menu,
    quit,
    destroy,
    isClosed: () => desktop.isClosed,
    ...nativeDialogs(reply),
  }

  /** Writes a file, and opens it through the menu. */
  async function open(content: unknown, name = 'level.s47.json') {
    writeFileSync(join(folder, name), bytesOf(content))
    await shell.openFile(join(folder, name), () => menu('open'))
    return join(folder, name)
  }

  async function openLevel(content: unknown, name?: string) {
    const before = doc.opened
    const path = await open(content, name)
    await until('the level to open', () => doc.opened > before)
    await settle()
    return path
  }

  await settle()
  return {
    ...designerAt(shell, () => doc.shown),
    desktop,
    folder,
    errors,
    settle,
    open,
    openLevel,
    level: () => doc.level,
    section: (id: string) => doc.level.map.sections.find((section) => section.id === id),
    selection: () => useSelection().items.map(({ id }) => id),
    tokenOf: (name: string) => useDrawn().tokens.find((token) => token.name === name).centre,
  }
}

export type TestEditor = Awaited<ReturnType<typeof startEditor>>
