import type { Picture } from '../../drawing/shapes'
import type { Page } from '../paper'
import { damagedPicture, picturesOn, type PictureFile } from './pictures'
import { chunkTypes } from './png-chunks'
import { element, pictureMarkup, SVG_NAMESPACES } from './svg-markup'

/** pdfkit stores an opened image once, however often it is painted. Its types leave this out. */
interface OpensImages {
  openImage(bytes: Uint8Array): PDFKit.Mixins.ImageSrc
}

/** Paints pictures in one document. */
export class PicturePainter {
  private readonly opened = new Map<string, PDFKit.Mixins.ImageSrc>()

  private constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly files: Map<string, Uint8Array>,
  ) {}

  static async for(document: PDFKit.PDFDocument, pages: readonly Page[]): Promise<PicturePainter> {
    const files = new Map<string, Uint8Array>()
    for (const [image, file] of picturesOn(pages))
      files.set(image, isUnusualPng(file) ? await inFullColour(image, file) : file.bytes)
    return new PicturePainter(document, files)
  }

  paint({ image, x, y, width, height }: Picture): void {
    try {
      const opener = this.document as unknown as OpensImages
      if (!this.opened.has(image)) this.opened.set(image, opener.openImage(this.files.get(image)!))
      this.document.image(this.opened.get(image)!, x, y, { width, height })
    } catch (cause) {
      throw damagedPicture(cause)
    }
  }
}

const INTERLACING_AT = 28

/** pdfkit garbles many PNGs that are interlaced, or that list their transparent colours. */
const isUnusualPng = ({ isPng, bytes }: PictureFile) =>
  isPng && (bytes[INTERLACING_AT] === 1 || chunkTypes(bytes).includes('tRNS'))

async function inFullColour(image: string, { width, height }: PictureFile): Promise<Uint8Array> {
  const { rasterise } = await import('./raster')
  const picture = pictureMarkup({ kind: 'picture', image, x: 0, y: 0, width, height })
  return rasterise(element('svg', { ...SVG_NAMESPACES, width, height }, picture))
}
