import { withImages } from '@shared/sheet/writers/painting'
import { writePngs } from '@shared/sheet/writers/png'
import { expose } from 'comlink'

/** Each picture on the pages names its image by its place in `images`. */
const paint = (images: string[], ...[pages, ...rest]: Parameters<typeof writePngs>) =>
  writePngs(
    withImages(pages, (place) => images[Number(place)]),
    ...rest,
  )

export type Paint = typeof paint

expose(paint)
