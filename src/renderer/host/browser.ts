import { isLevelPath, nameInPath } from '@shared/campaign/campaign-file'
import { FileError } from '@shared/format/file-error'
import { tooLarge } from '@shared/format/json'
import { SERVED_FILE } from '@shared/host/bridge'
import {
  FILE_KINDS,
  fileNameFor,
  limitsFor,
  numberedPaths,
  type FileKind,
  type OpenedFile,
} from '@shared/host/files'
import { useDebounceFn, useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import { browserDrafts } from './browser-drafts'
import { download, downloadAll } from './downloads'
import type { Host } from './host'

const MILLISECONDS_IN_A_BURST = 50

/** Opening is an upload and saving a download, so a file's handle is just its name. */
export function browserHost(): Host {
  /** The levels chosen so far, as last saved. They stand in for a campaign's folder. */
  const levels = new Map<string, Uint8Array>()
  const openQuestion: Host['question'] = shallowRef()

  async function choose(kind: FileKind, several = false): Promise<OpenedFile[]> {
    const chosen = await Promise.all((await upload(kind, several)).map(opened))
    if (kind === 'level') for (const { name, bytes } of chosen) levels.set(name, bytes)
    return chosen
  }

  /** A campaign's levels, as they are written one after another. */
  const burst = new Map<string, Uint8Array>()
  const sendBurst = useDebounceFn(() => {
    downloadAll(burst, 'Levels')
    burst.clear()
  }, MILLISECONDS_IN_A_BURST)

  async function saveLevel(name: string, bytes: Uint8Array): Promise<void> {
    levels.set(name, bytes)
    burst.set(name, bytes)
    void sendBurst()
  }

  const save = async (name: string, bytes: Uint8Array) =>
    levels.has(name) ? saveLevel(name, bytes) : download(name, bytes)

  const cannotReopen = (name: string) =>
    Promise.reject(new FileError(name, 'A browser cannot reopen a file by itself.'))

  return {
    ...browserDrafts(),
    hasNativeMenus: false,
    hasFolders: false,
    open: async (kind) => (await choose(kind)).at(0),
    openLevels: () => choose('level', true),
    chooseFiles: (kind) => upload(kind, true).then(toRead),
    forgetLevels: () => levels.clear(),
    async readListed(_campaign, path) {
      const name = nameInPath(path)
      const bytes = levels.get(name)
      if (!bytes) throw new FileError(name, 'Its file has not been chosen yet.')
      return { handle: name, name, bytes }
    },
    pathIn: async (_campaign, name) => (isLevelPath(name) ? name : undefined),
    async copyInto(_campaign, wanted, bytes) {
      const name = isLevelPath(wanted) ? wanted : fileNameFor(wanted, 'level')
      await saveLevel(name, bytes)
      return name
    },
    lastingKey: async (name) => name,
    read: cannotReopen,
    stampOf: cannotReopen,
    versions: cannotReopen,
    readVersion: cannotReopen,
    save,
    // A download replaces nothing.
    saveOver: (name, bytes) => save(name, bytes).then(() => true),
    async saveAs(kind, title, bytes) {
      const name = fileNameFor(title, kind)
      download(name, bytes)
      return { handle: name, name }
    },
    async saveNumbered(kind, title, files) {
      const names = numberedPaths(fileNameFor(title, kind), files.length)
      const named = new Map(files.map((bytes, index) => [names[index], bytes]))
      return [downloadAll(named, names[0].slice(0, -FILE_KINDS[kind].ending.length))]
    },
    recent: async () => [],
    addRecent: async () => {},
    question: openQuestion,
    ask: (question) =>
      new Promise<number>((answer) => (openQuestion.value = { ...question, answer })).finally(
        () => (openQuestion.value = undefined),
      ),
    setMenus: async () => {},
    editText: async (edit) => void document.execCommand(edit),
    copyText: (text) => navigator.clipboard.writeText(text),
    showEdited: async () => {},
    onArrivals(listener) {
      const served = servedFile()
      if (served) listener([{ name: served.name, read: async () => served }])
      window.addEventListener('drop', ({ dataTransfer }) => {
        listener(toRead(Array.from(dataTransfer?.files ?? [])))
      })
    },
    onCommand() {},
    beforeClose({ isUnsaved }) {
      window.addEventListener('beforeunload', (event) => {
        if (!isUnsaved()) return
        event.preventDefault()
        event.returnValue = true
      })
    },
  }
}

async function upload(kind: FileKind, several: boolean): Promise<File[]> {
  const accept = FILE_KINDS[kind].extensions.map((extension) => `.${extension}`).join()
  const { files, open, onChange, onCancel } = useFileDialog({ accept, multiple: several })
  await new Promise((resolve) => {
    onChange(resolve)
    onCancel(resolve)
    open()
  })
  return Array.from(files.value ?? [])
}

const toRead = (files: File[]) =>
  files.map((file) => ({ name: file.name, read: () => opened(file) }))

async function opened(file: File): Promise<OpenedFile> {
  const limits = limitsFor(file.name)
  if (file.size > limits.fileBytes) throw tooLarge(file.name, limits)
  return { handle: file.name, name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
}

/** The file that `s47 open` sent within the page, if any. */
function servedFile(): OpenedFile | undefined {
  const element = document.querySelector<HTMLMetaElement>(`meta[name="${SERVED_FILE}"]`)
  if (!element) return undefined
  const name = decodeURIComponent(element.dataset.name!)
  const bytes = Uint8Array.from(atob(element.content), (byte) => byte.charCodeAt(0))
  return { handle: name, name, bytes }
}
