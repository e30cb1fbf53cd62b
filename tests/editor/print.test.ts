import { usePrint } from '@renderer/features/print/print'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { generatedLevel } from '../support/generated/generated-level'
import { levelOf } from '../support/level'
import { pdfText } from '../support/pdf'

const pagesIn = (app) => app.page.getByRole('group', { name: 'Pages' }).getByRole('img')

async function exported(app, button: string, name: string) {
  const path = join(app.folder, name)
  await app.saveFile(path, () => app.button(button).click())
  await expect.poll(() => existsSync(path)).toBe(true)
  return readFileSync(path)
}

it('offers table size for a map too large to read, and a font for what the fonts lack', async () => {
  const app = await startEditor()
  await app.openLevel({ ...generatedLevel(80), title: 'Deck 𝕬' })
  await app.mode('Print')
  await app.button('Print it at table size').click()
  await expect.poll(() => pagesIn(app).count()).toBeGreaterThan(10)

  const panel = app.page.getByRole('complementary')
  await panel.getByText('U+1D56C').waitFor()
  const notAFont = join(app.folder, 'letter.ttf')
  writeFileSync(notAFont, 'Dear diary')
  await app.openFile(notAFont, () => app.button('Choose a font file…').click())
  await expect.poll(app.notice).toMatch(/font/)
  const font = 'node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf'
  await app.openFile(font, () => app.button('Choose a font file…').click())
  await panel.getByText('Extra font').waitFor()
  await panel.getByText('U+1D56C').waitFor({ state: 'detached' })
})

it('prints a campaign as one book', async () => {
  const app = await startEditor()
  await app.button('Play the campaign').first().click()
  await app.button('Print as a Book').click()
  await app.button('Table').click()
  // Shut and opened again, it is a book once more.
  await app.button('Print as a Book').click()
  await app.button('Print as a Book').click()
  expect(usePrint().arrangement).toBe('book')
  await pagesIn(app).nth(6).waitFor()
  const text = pdfText(await exported(app, 'Export PDF…', 'campaign.pdf'))
  for (const words of ['Contents', 'Docking Arm', 'Command Deck']) expect(text).toContain(words)
})

it('writes cards, and a table for Tabletop Simulator', async () => {
  const app = await startEditor()
  await app.openLevel(levelOf({ map: 'A-B', enemies: { Guard: { section: 'B' } } }))
  await app.mode('Print')
  await app.button('Cards').click()
  expect(pdfText(await exported(app, 'Export PDF…', 'cards.pdf'))).toContain('Guard in B')

  await app.page.getByText('Where Tabletop Simulator finds the pictures').click()
  await app.enter('Address of their folder', 'my site')
  await app.page.getByText('It must be the address of a folder').waitFor()
  await app.enter('Address of their folder', 'https://example.com/bay')
  const save = await exported(app, 'Export for Tabletop Simulator…', 'bay.tts.json')
  const named = `${save}`.match(/(?<="https:\/\/example.com\/bay\/)[^"]+/g)
  expect(new Set(named)).toEqual(new Set(readdirSync(join(app.folder, 'bay-files'))))
  await expect.poll(app.notice).toContain('Exported bay.tts.json and bay-files.')
})

it('asks before a numbered page replaces a file', async () => {
  const app = await startEditor()
  await app.openExample()
  await app.mode('Print')
  await app.button('Book').click()
  const pictures = () =>
    readdirSync(app.folder)
      .filter((name) => name.endsWith('.svg'))
      .sort()
  const save = () => app.saveFile(join(app.folder, 'bay.svg'), () => app.menu('export-svg'))
  writeFileSync(join(app.folder, 'bay-2.svg'), 'mine')

  await save()
  expect(await app.answer('Cancel')).toBe('bay-2.svg already exists.')
  await save()
  expect(pictures()).toEqual(['bay-2.svg'])
  await app.answer('Replace')
  await expect.poll(app.notice).toContain('Exported bay.svg, and 1 more page')
  expect(pictures()).toEqual(['bay-2.svg', 'bay.svg'])
  expect(readFileSync(join(app.folder, 'bay-2.svg'), 'utf8')).toContain('Draydun')
})
