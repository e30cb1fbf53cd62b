import { exportPages, type ExportOptions } from '@shared/print/export'
import type { Page } from '@shared/print/paper'
import { withImages } from '@shared/print/writers/painting'
import { expose } from 'comlink'

/** Each picture on the pages names its image by its place in `images`. */
const write = (images: string[], pages: readonly Page[], options: ExportOptions) =>
  exportPages(
    withImages(pages, (place) => images[Number(place)]),
    options,
  )

export type Write = typeof write

expose(write)
