import type { Write } from '@renderer/features/print/export-in-worker'
import { exportPages } from '@shared/print/export'
import { withImages } from '@shared/print/writers/painting'
import { expose } from 'comlink'

const write: Write = (images, pages, options) =>
  exportPages(
    withImages(pages, (place) => images[Number(place)]),
    options,
  )

expose(write)
