// Cuts a font down for a browser. fontkit's subsets lack the tables that only a PDF can do without.
import wasm from 'harfbuzzjs/dist/harfbuzz-subset.wasm?url&inline'
import { bytesOfDataUrl } from '../../base/data-url'
import { memoizeLatest } from '../../base/memoize'
import { damagedFont } from './fonts'

/** HarfBuzz's C functions, which take and give addresses in its memory. */
type HarfBuzz = { memory: WebAssembly.Memory } & Record<
  `hb_${string}` | 'malloc' | 'free' | '_initialize',
  (...values: number[]) => number
>

const WRITABLE = 2
const NO_HINTING = 1

const load = memoizeLatest(async (): Promise<HarfBuzz> => {
  const { instance } = await WebAssembly.instantiate(bytesOfDataUrl(wasm))
  const hb = instance.exports as HarfBuzz
  hb._initialize()
  return hb
})

/** @throws SheetError if the font is damaged. */
export async function subsetOf(font: Uint8Array, characters: Set<string>): Promise<Uint8Array> {
  const hb = await load()
  const address = hb.malloc(font.length)
  new Uint8Array(hb.memory.buffer).set(font, address)
  const blob = hb.hb_blob_create(address, font.length, WRITABLE, 0, 0)
  const face = hb.hb_face_create(blob, 0)
  const request = hb.hb_subset_input_create_or_fail()
  hb.hb_subset_input_set_flags(request, NO_HINTING)
  const wanted = hb.hb_subset_input_unicode_set(request)
  for (const character of characters) hb.hb_set_add(wanted, character.codePointAt(0)!)

  const subset = hb.hb_subset_or_fail(face, request)
  try {
    if (!subset) throw damagedFont()
    const result = hb.hb_face_reference_blob(subset)
    const [start, length] = [hb.hb_blob_get_data(result, 0), hb.hb_blob_get_length(result)]
    const bytes = new Uint8Array(hb.memory.buffer, start, length).slice()
    hb.hb_blob_destroy(result)
    return bytes
  } finally {
    hb.hb_face_destroy(subset)
    hb.hb_subset_input_destroy(request)
    hb.hb_face_destroy(face)
    hb.hb_blob_destroy(blob)
    hb.free(address)
  }
}
