import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { writeTabletop } from '../../../src/main/files/tabletop'
import { temporaryFolder } from '../../support/folder'

const name = 'board-0123abcd.png'
const tabletop = {
  save: JSON.stringify({ Nickname: name, ImageURL: name, ImageSecondaryURL: '' }),
  files: [{ name, bytes: Uint8Array.of(1) }],
}

it.each(['https://example.com/a b', 'https://example.com/a%20b/'])(
  'completes each address from %s',
  async (address) => {
    const path = join(temporaryFolder(), 'bay.tts.json')
    await writeTabletop(path, tabletop, address)
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
      Nickname: name,
      ImageURL: `https://example.com/a%20b/${name}`,
      ImageSecondaryURL: '',
    })
  },
)

it('leaves no folder behind when the save cannot be written', async () => {
  const folder = temporaryFolder()
  mkdirSync(join(folder, 'bay.tts.json'))
  await expect(writeTabletop(join(folder, 'bay.tts.json'), tabletop)).rejects.toThrow('a folder')
  expect(readdirSync(folder)).toEqual(['bay.tts.json'])
})
