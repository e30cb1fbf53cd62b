import { unzipSync } from 'fflate'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { browserHost } from '../../src/renderer/host/browser'

let downloads, blob
vi.spyOn(URL, 'createObjectURL').mockImplementation((it) => void (blob = it))
vi.stubGlobal('document', {
  createElement: () => ({
    click() {
      downloads.push({ name: this.download, blob })
    },
  }),
})
beforeEach(() => void (downloads = []))
afterAll(() => void vi.unstubAllGlobals())

const files = Array.from({ length: 13 }, (_, at) => new Uint8Array([at]))
const unpacked = async ({ blob }) => unzipSync(new Uint8Array(await blob.arrayBuffer()))

test('a browser sends many pictures as one archive, and one picture as it is', async () => {
  expect(await browserHost().saveNumbered('png', 'Żółw', files)).toEqual(['Żółw.zip'])
  expect(await browserHost().saveNumbered('png', 'Żółw', [files[0]])).toEqual(['Żółw.png'])
  expect(downloads.map(({ name }) => name)).toEqual(['Żółw.zip', 'Żółw.png'])
  const archive = await unpacked(downloads[0])
  expect([Object.values(archive), Object.keys(archive).at(-1)]).toEqual([files, 'Żółw-13.png'])
})

test('and a campaign’s many levels too', async () => {
  const host = browserHost()
  for (const [at, bytes] of files.entries()) await host.copyInto('', `${at}.s47.json`, bytes)
  await expect.poll(() => downloads.map(({ name }) => name)).toEqual(['Levels.zip'])
  expect(Object.values(await unpacked(downloads[0]))).toEqual(files)
})
