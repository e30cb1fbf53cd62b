import { FileError } from '@shared/format/file-error'
import type { Bridge } from '@shared/host/bridge'
import type { ChosenFile } from '@shared/host/files'
import { REQUEST_SHAPES, type Requests } from '@shared/host/host'
import type { Host } from './host'

export function desktopHost(bridge: Bridge): Host {
  async function send(name: keyof Requests, ...values: unknown[]) {
    const reply = await bridge.request(name, values)
    if ('value' in reply) return reply.value
    throw new FileError(reply.failure.file, reply.failure.reason, reply.failure.line)
  }
  const names = Object.keys(REQUEST_SHAPES) as (keyof Requests)[]
  const senders = Object.fromEntries(names.map((name) => [name, send.bind(null, name)]))
  const requests = senders as unknown as Requests
  const toRead = (files: ChosenFile[]) =>
    files.map(({ handle, name }) => ({ name, read: () => requests.read(handle) }))

  return {
    ...requests,
    library: requests,
    hasNativeMenus: true,
    hasFolders: true,
    forgetLevels() {},
    chooseFiles: (kind) => requests.chooseFiles(kind).then(toRead),
    onArrivals(listener) {
      const take = async () => listener(toRead(await requests.takeArrivals()))
      bridge.onArrival(take)
      void take()
    },
    onCommand: bridge.onCommand,
    beforeClose({ mayClose }) {
      bridge.onCloseRequest(async () => {
        if (await mayClose()) await requests.close()
      })
      void requests.guardClose()
    },
  }
}
