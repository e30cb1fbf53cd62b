import { FileError } from '@shared/format/file-error'
import type { Bridge, Requests } from '@shared/host/host'
import type { Host } from './host'

export function desktopHost(bridge: Bridge): Host {
  const request = <Name extends keyof Requests>(name: Name) =>
    (async (...values: unknown[]) => {
      const reply = await bridge.request(name, values)
      if ('value' in reply) return reply.value
      throw new FileError(reply.failure.file, reply.failure.reason, reply.failure.line)
    }) as Requests[Name]

  return {
    hasNativeMenus: true,
    open: request('open'),
    hasFolders: true,
    forgetLevels() {},
    openLevels: request('openLevels'),
    readListed: request('readListed'),
    pathIn: request('pathIn'),
    copyInto: request('copyInto'),
    lastingKey: request('lastingKey'),
    read: request('read'),
    save: request('save'),
    saveAs: request('saveAs'),
    saveOver: request('saveOver'),
    stampOf: request('stampOf'),
    versions: request('versions'),
    readVersion: request('readVersion'),
    keepDraft: request('keepDraft'),
    dropDraft: request('dropDraft'),
    drafts: request('drafts'),
    draftPicture: request('draftPicture'),
    saveNumbered: request('saveNumbered'),
    recent: request('recent'),
    addRecent: request('addRecent'),
    ask: request('ask'),
    setMenus: request('setMenus'),
    editText: request('editText'),
    copyText: request('copyText'),
    library: {
      listLibrary: request('listLibrary'),
      chooseLibrary: request('chooseLibrary'),
      showInFolder: request('showInFolder'),
      createFile: request('createFile'),
      duplicateFile: request('duplicateFile'),
      renameFile: request('renameFile'),
      trashFile: request('trashFile'),
    },
    showEdited: request('showEdited'),
    print: request('print'),
    onArrivals(listener) {
      const take = async () => {
        const files = await request('takeArrivals')()
        listener(files.map(({ handle, name }) => ({ name, read: () => request('read')(handle) })))
      }
      bridge.onArrival(take)
      void take()
    },
    onCommand: bridge.onCommand,
    beforeClose({ mayClose }) {
      bridge.onCloseRequest(async () => {
        if (await mayClose()) await request('close')()
      })
      void request('guardClose')()
    },
  }
}
