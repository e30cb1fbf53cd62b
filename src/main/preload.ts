import { CHANNELS, type Bridge } from '@shared/host'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: Bridge = {
  request: (name, values) => ipcRenderer.invoke(CHANNELS.request, name, values),
  onCommand: (listener) => void ipcRenderer.on(CHANNELS.command, (_event, id) => listener(id)),
  onCloseRequest: (listener) => void ipcRenderer.on(CHANNELS.close, () => listener()),
}

contextBridge.exposeInMainWorld('desktop', bridge)
