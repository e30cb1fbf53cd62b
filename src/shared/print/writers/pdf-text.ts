import type { Text } from '../../drawing/shapes'
import type { Face } from './fonts'
import type { Typesetter } from './typesetter'

/** Paints lines of text in one document. */
export class TextPainter {
  private readonly names = new Map<Face, string>()

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly typesetter: Typesetter,
  ) {}

  paint(shape: Text): void {
    const { placed, squeeze } = this.typesetter.set(shape)
    this.document.translate(shape.x, shape.y).scale(squeeze, 1)
    for (const { face, text, left } of placed) {
      this.document
        .font(this.nameOf(face), shape.size)
        .text(text, left, 0, { lineBreak: false, baseline: 'alphabetic' })
    }
  }

  private nameOf(face: Face): string {
    if (!this.names.has(face)) {
      const name = `font ${this.names.size}`
      this.document.registerFont(name, face.bytes, face.memberName)
      this.names.set(face, name)
    }
    return this.names.get(face)!
  }
}
