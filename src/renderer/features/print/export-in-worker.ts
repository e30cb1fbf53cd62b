import { useWorkers } from '@renderer/state/provided'
import { WorkerPool } from '@shared/base/worker-pool'
import type { exportPages } from '@shared/print/export'
import { SheetError } from '@shared/print/paper'
import { withImages } from '@shared/print/writers/painting'

/** Each picture on the pages names its image by its place in `images`. */
export type Write = (
  images: string[],
  ...rest: Parameters<typeof exportPages>
) => ReturnType<typeof exportPages>

/** Each export has a worker of its own, since only ending one frees the PNG writer's memory. */
export const exportInWorker: typeof exportPages = async (pages, options) => {
  // Left in place, a large picture would be copied once for each tile that shows it.
  const images: string[] = []
  const bare = withImages(pages, (image) => {
    if (!images.includes(image)) images.push(image)
    return `${images.indexOf(image)}`
  })

  const workers = new WorkerPool<Write>(useWorkers().export, 'The pages could not be written.')
  try {
    return await workers.during(() => workers.call((write) => write(images, bare, options)))
  } catch (error) {
    // An error keeps its name between threads, but not its class.
    const isRefusal = error instanceof Error && error.name === 'SheetError'
    throw isRefusal ? new SheetError(error.message) : error
  }
}
