import { CHANNELS, type Bridge } from '@shared/host/bridge'
import { contextBridge, ipcRenderer, webUtils } from 'electron'

const bridge: Bridge = {
  request: (name, values) => ipcRenderer.invoke(CHANNELS.request, name, values),
  onCommand: (listener) => void ipcRenderer.on(CHANNELS.command, (_event, id) => listener(id)),
  onArrival: (listener) => void ipcRenderer.on(CHANNELS.arrival, () => listener()),
  onCloseRequest: (listener) => void ipcRenderer.on(CHANNELS.close, () => listener()),
}

/** An older Electron has no `webUtils`, and keeps the path on the file. */
const pathOf = (file: File & { path?: string }) => webUtils?.getPathForFile(file) ?? file.path

// The drop is heard here, out of the page's reach, so that the page has no way to name a path.
window.addEventListener('drop', ({ isTrusted, dataTransfer }) => {
  const paths = Array.from(dataTransfer?.files ?? [], pathOf).filter(Boolean)
  if (isTrusted && paths.length > 0) ipcRenderer.send(CHANNELS.drop, paths)
})

contextBridge.exposeInMainWorld('desktop', bridge)
