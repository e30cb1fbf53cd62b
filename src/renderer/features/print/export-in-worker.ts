import type { exportPages } from '@shared/print/export'
import { SheetError } from '@shared/print/sheet-error'
import { withImages } from '@shared/print/writers/painting'
import { wrap } from 'comlink'
import type { Write } from './export.worker'
import ExportWorker from './export.worker?worker'

/** Each export has a worker of its own, since only ending one frees the PNG writer's memory. */
export const exportInWorker: typeof exportPages = async (pages, options) => {
  // Left in place, a large picture would be copied once for each tile that shows it.
  const images: string[] = []
  const bare = withImages(pages, (image) => {
    if (!images.includes(image)) images.push(image)
    return `${images.indexOf(image)}`
  })

  const worker = new ExportWorker()
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('The pages could not be written.'))
      wrap<Write>(worker)(images, bare, options).then(resolve, reject)
    })
  } catch (error) {
    // An error keeps its name between threads, but not its class.
    const isRefusal = error instanceof Error && error.name === 'SheetError'
    throw isRefusal ? new SheetError(error.message) : error
  } finally {
    worker.terminate()
  }
}
