import { initWasm, Resvg } from '@resvg/resvg-wasm'
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url&inline'
import { bytesOfDataUrl } from '../../base/data-url'
import { memoizeLatest } from '../../base/memoize'

const load = memoizeLatest(() => initWasm(bytesOfDataUrl(wasm)))

/** Paints an SVG, which must have no text and be sized in pixels, as a PNG. */
export async function rasterise(svg: string): Promise<Uint8Array> {
  await load()
  const painter = new Resvg(svg)
  try {
    const image = painter.render()
    try {
      return image.asPng()
    } finally {
      image.free()
    }
  } finally {
    painter.free()
  }
}
