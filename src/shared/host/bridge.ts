// How the page is reached from outside. The preload script imports this, so it must load nothing.
import type { Requests } from './host'

export type Reply =
  { value: unknown } | { failure: { file: string; reason: string; line?: number } }

/** What the preload script gives the window on the desktop. */
export interface Bridge {
  request(name: keyof Requests, values: unknown[]): Promise<Reply>
  onCommand(listener: (id: string) => void): void
  onArrival(listener: () => void): void
  onCloseRequest(listener: () => void): void
}

export const CHANNELS = {
  request: 's47:request',
  command: 's47:command',
  close: 's47:close',
  arrival: 's47:arrival',
  drop: 's47:drop',
}

/** The name of the `meta` element in which `s47 open` hands a file to the browser build. */
export const SERVED_FILE = 'served-file'
