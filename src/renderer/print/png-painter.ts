import { withImages } from '@shared/sheet/writers/painting'
import type { writePngs } from '@shared/sheet/writers/png'
import { SheetError } from '@shared/sheet/sheet-error'
import { wrap } from 'comlink'
import type { Paint } from './png.worker'
import PngWorker from './png.worker?worker'

/** Each export has a worker of its own, since only ending one frees the painter's memory. */
export const paintInWorker: typeof writePngs = async (pages, title, look) => {
  // Left in place, a large picture would be copied once for each tile that shows it.
  const images: string[] = []
  const bare = withImages(pages, (image) => {
    if (!images.includes(image)) images.push(image)
    return `${images.indexOf(image)}`
  })

  const worker = new PngWorker()
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('The PNG could not be painted.'))
      wrap<Paint>(worker)(images, bare, title, look).then(resolve, reject)
    })
  } catch (error) {
    // An error keeps its name between threads, but not its class.
    const isRefusal = error instanceof Error && error.name === 'SheetError'
    throw isRefusal ? new SheetError(error.message) : error
  } finally {
    worker.terminate()
  }
}
