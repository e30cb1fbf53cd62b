import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useNotices, type Notice } from '@renderer/state/notices'
import { defineProvided, useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { counted, quoted } from '@shared/base/text'
import { withLook } from '@shared/drawing/look'
import { paletteFor } from '@shared/drawing/palette'
import type { Rulesets } from '@shared/level/ruleset'
import type { Look } from '@shared/map/schema'
import { checkFont, type Format } from '@shared/print/export'
import { layOutCampaign, layOutMap, layOutSheet } from '@shared/print/lay-out'
import type { Place } from '@shared/print/level-content'
import type { PrintOptions } from '@shared/print/options'
import { SheetError, type Printout } from '@shared/print/paper'
import type { Printable } from '@shared/print/printing'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { exportInWorker } from './export-in-worker'
import { rememberedOptions, type Arrangement } from './print-options'
import { sendToPrinter } from './printer'

export const usePrintable = defineProvided<Rulesets<Printable>>('printable')

export const usePrint = defineStore('print', () => {
  const rulesets = usePrintable()
  const host = useHost()
  const [doc, files, notices] = [useDocument(), useFiles(), useNotices()]
  const [view, campaign] = [useWindow(), useCampaign()]
  const options = rememberedOptions()
  /** For the characters that the app's own fonts lack. */
  const font = shallowRef<{ name: string; bytes: Uint8Array }>()
  const isBusy = ref(false)

  /** With no level open, it is the campaign that is printed. */
  const isOfCampaign = computed(() => view.mode === 'start')
  const showsCampaign = ref(false)
  watch([() => view.mode, () => campaign.isOpen], () => (showsCampaign.value = false))

  /** A campaign starts as a book each time, and leaves the layout of single levels alone. */
  const campaignArrangement = ref<Arrangement>('book')
  watch(showsCampaign, () => (campaignArrangement.value = 'book'), { flush: 'sync' })
  const arrangement = computed({
    get: () => (isOfCampaign.value ? campaignArrangement.value : options.arrangement),
    set(chosen) {
      if (isOfCampaign.value) campaignArrangement.value = chosen
      else options.arrangement = chosen
    },
  })
  /** For all of a campaign's maps, whose files stay as they are. */
  const campaignLook = ref<Look>()
  watch(showsCampaign, () => (campaignLook.value = undefined), { flush: 'sync' })
  const title = computed(() => (isOfCampaign.value ? campaign.title : files.title))
  const names = computed(() => {
    const level = (isOfCampaign.value && campaign.entries.at(0)?.level) || doc.level
    return rulesets[level.ruleset].printing.names
  })
  const palette = computed(() => paletteFor(options))

  /** Where the open level comes in the open campaign, if it is one of its levels. */
  function place(): Place | undefined {
    const index = campaign.entries.findIndex(({ file, level }) =>
      file ? file.handle === files.file?.handle : level?.title === doc.level.title,
    )
    return campaign.isOpen && index >= 0
      ? { campaign: campaign.content.title, number: index + 1 }
      : undefined
  }

  function layOut(): Printout {
    const { arrangement: _, dpi: __, ...chosen } = options
    if (arrangement.value === 'map')
      return layOutMap(rulesets, doc.level, { ...chosen, layout: 'sheet' })
    const all: PrintOptions = { ...chosen, layout: arrangement.value }
    if (!isOfCampaign.value) return layOutSheet(rulesets, doc.level, all, place())
    const levels = campaign.entries.map(({ level, title, failure = 'It is still being read.' }) => {
      if (level) return withLook(level, campaignLook.value)
      throw new SheetError(`${quoted(title)} cannot be printed. ${failure}`)
    })
    return layOutCampaign(rulesets, { ...campaign.content, levels }, all)
  }

  /** The very pages that an export writes, or why there are none. */
  const printout = computed((): Printout & { fault?: string } => {
    try {
      return layOut()
    } catch (error) {
      if (!(error instanceof SheetError)) throw error
      return { pages: [], warnings: [], fault: error.message }
    }
  })

  async function written(format: Format) {
    const { pages, warnings, fault } = printout.value
    if (fault) throw new SheetError(fault)
    const chosen = { format, title: title.value, palette: palette.value, dpi: options.dpi }
    // The menu can export from any mode, where the panel is not there to say so.
    const busy: Notice = { tone: 'news', text: 'Preparing the pages…' }
    notices.show(busy)
    isBusy.value = true
    try {
      const output = await exportInWorker(pages, { ...chosen, font: font.value?.bytes })
      return {
        pages,
        title: chosen.title,
        files: output.files,
        warnings: [...warnings, ...output.warnings],
      }
    } finally {
      notices.dismiss(busy)
      isBusy.value = false
    }
  }

  async function exportAs(format: Format): Promise<void> {
    // Another level may be open by the time that the pages are painted.
    const { title, files: outputs, warnings } = await written(format)
    const names = await host.saveNumbered(format, title, outputs)
    if (!names) return
    const more = names.length > 1 ? `, and ${counted(names.length - 1, 'more page')} beside it` : ''
    notices.tell([`Exported ${names[0]}${more}.`, ...warnings].join(' '))
  }

  async function print(): Promise<void> {
    const { pages, files: pictures } = await written('svg')
    await sendToPrinter(pages, pictures)
  }

  async function chooseFont(): Promise<void> {
    const file = await host.open('font')
    if (file) font.value = { name: await checkFont(file.bytes), bytes: file.bytes }
  }

  return {
    options,
    font,
    isBusy,
    isOfCampaign,
    showsCampaign,
    arrangement,
    campaignLook,
    names,
    palette,
    printout,
    exportAs,
    print,
    chooseFont,
  }
})
