// What the bundled levels, dressed as they are, must keep to on paper.
import { readCampaign } from '@shared/campaign/campaign-file'
import { paletteFor } from '@shared/drawing/palette'
import { exportPages } from '@shared/print/export'
import type { Page } from '@shared/print/paper'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { pdfInk } from '../../support/pdf'
import { layOutSheet, readLevel } from '../../support/rulesets'
import { expectReadable } from './readable'

const bundled = (file: string) => readFileSync(`scenarios/${file}`)
const { campaign } = readCampaign(bundled('long-patience.campaign.json'), 'campaign')
const bundledLevels = campaign.levels.map((file) => readLevel(bundled(file), file).level)

async function pdfOf(pages: Page[], lowInk = false) {
  const palette = paletteFor({ lowInk })
  return (await exportPages(pages, { format: 'pdf', title: '', palette })).files[0]
}

describe.each(bundledLevels)('$title', (level) => {
  it('covers under 12% of any A4 page in low ink', async () => {
    const { pages, warnings } = layOutSheet(level, { lowInk: true })
    expect(warnings).toEqual([])
    pages.forEach(expectReadable)
    const ink = pdfInk(await pdfOf(pages, true))
    expect(Math.min(...ink)).toBeGreaterThan(0.01)
    expect(Math.max(...ink)).toBeLessThan(0.12)
  })
})

it('keeps Habitat Ring under 3 MB and the same on every run', async () => {
  const level = bundledLevels.find(({ title }) => title === 'Habitat Ring')!
  const first = await pdfOf(layOutSheet(level, { paper: 'a3' }).pages)
  expect(first.length).toBeLessThan(3_000_000)
  // Nothing that was kept from drawing the level can serve for a copy of it.
  const second = await pdfOf(layOutSheet(structuredClone(level), { paper: 'a3' }).pages)
  expect(Buffer.compare(first, second)).toBe(0)
})
