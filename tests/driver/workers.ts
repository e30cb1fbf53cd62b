import { expose } from 'comlink'
import { MessageChannel } from 'node:worker_threads'

export const runningWorkers = new Set<{ terminate(): void }>()

/** A `Worker` that offers its services on this thread, through a real message channel. */
export const workerOffering = (services: unknown) =>
  function Worker() {
    const { port1, port2 } = new MessageChannel()
    expose(services, port2)
    const worker = Object.assign(port1, {
      terminate() {
        // Closing a port alone would leave the messages on their way to be answered.
        for (const port of [port1, port2]) port.removeAllListeners().close()
        runningWorkers.delete(worker)
      },
    })
    runningWorkers.add(worker)
    return worker
  }
