import { placement } from '../../base/pictures/picture-turn'
import type { Picture } from '../../drawing/shapes'
import { damagedPicture, type PlainPicture } from './pictures'

/** pdfkit stores an opened image once, however often it is painted. Its types leave this out. */
interface OpensImages {
  openImage(bytes: Uint8Array): PDFKit.Mixins.ImageSrc
}

/** Paints pictures in one document. */
export class PicturePainter {
  private readonly opened = new Map<string, PDFKit.Mixins.ImageSrc>()

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly pictures: Map<string, PlainPicture>,
  ) {}

  paint(shape: Picture): void {
    const { bytes, orientation } = this.pictures.get(shape.image)!
    try {
      const opener = this.document as unknown as OpensImages
      if (!this.opened.has(shape.image)) this.opened.set(shape.image, opener.openImage(bytes))
      this.document
        .transform(...placement(shape, orientation))
        .image(this.opened.get(shape.image)!, 0, 0, { width: 1, height: 1 })
    } catch (cause) {
      throw damagedPicture(cause)
    }
  }
}
