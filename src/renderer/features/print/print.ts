import { downloadAll } from '@renderer/host/downloads'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useNotices, type Notice } from '@renderer/state/notices'
import { defineProvided, useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { counted, listed, quoted } from '@shared/base/text'
import { withLook } from '@shared/drawing/look'
import { paletteFor } from '@shared/drawing/palette'
import { fileNameFor } from '@shared/host/files'
import { folderBeside, withAddresses, type Tabletop } from '@shared/host/tabletop'
import type { Rulesets } from '@shared/level/ruleset'
import type { Look } from '@shared/map/schema'
import { checkFont, type Format } from '@shared/print/export'
import { layOutCampaign, layOutMap, layOutSheet } from '@shared/print/lay-out'
import type { Place } from '@shared/print/level-content'
import type { PrintOptions } from '@shared/print/options'
import { SheetError, type Printout } from '@shared/print/paper'
import type { Printable } from '@shared/print/printing'
import { exportTabletop } from '@shared/print/tabletop/tabletop'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { exportInWorker } from './export-in-worker'
import { rememberedOptions, type Arrangement } from './print-options'
import { sendToPrinter } from './printer'

const NO_ADDRESS =
  'A browser cannot tell where the pictures will be kept. In Print, open “Where Tabletop Simulator finds the pictures”, and give their address.'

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
  /** Where the pictures of a Tabletop Simulator save will be, if not beside it. */
  const address = ref('')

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
  /** What there is to print, so that no option is offered that would do nothing. */
  const holds = computed(() => {
    const levels = isOfCampaign.value
      ? campaign.entries.flatMap((it) => it.level ?? [])
      : [doc.level]
    return {
      background: levels.some(({ map }) => map.background),
      secrets: levels.some((it) => rulesets[it.ruleset].printing.hasSecrets?.(it)),
    }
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
    const all: PrintOptions = { ...chosen, layout: arrangement.value, cleanBoard: false }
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

  async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
    // The menu can export from any mode, where the panel is not there to say so.
    const busy: Notice = { tone: 'news', text: 'Preparing the pages…' }
    notices.show(busy)
    isBusy.value = true
    try {
      return await work()
    } finally {
      notices.dismiss(busy)
      isBusy.value = false
    }
  }

  async function written(format: Format) {
    const { pages, warnings, fault } = printout.value
    if (fault) throw new SheetError(fault)
    const chosen = { format, title: title.value, palette: palette.value, dpi: options.dpi }
    const output = await whileBusy(() =>
      exportInWorker(pages, { ...chosen, font: font.value?.bytes }),
    )
    return {
      pages,
      title: chosen.title,
      files: output.files,
      warnings: [...warnings, ...output.warnings],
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

  async function exportForTabletop(): Promise<void> {
    const [name, base] = [title.value, address.value || undefined]
    if (!base && !host.saveTabletop) throw new SheetError(NO_ADDRESS)
    const chosen = { ...options, font: font.value?.bytes }
    const { tabletop, warnings } = await whileBusy(() =>
      exportTabletop(rulesets, doc.level, chosen, exportInWorker),
    )
    const names = host.saveTabletop
      ? await host.saveTabletop(name, tabletop, base)
      : [downloadTabletop(name, tabletop, base!)]
    if (!names) return
    const advice = 'Put the save in the game’s Saves folder, and load it there.'
    notices.tell([`Exported ${listed(names)}.`, advice, ...warnings].join(' '))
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
    holds,
    palette,
    printout,
    address,
    exportAs,
    exportForTabletop,
    print,
    chooseFont,
  }
})

/** For a browser: one archive, laid out as the desktop's files are. Gives its name. */
function downloadTabletop(title: string, tabletop: Tabletop, address: string): string {
  const name = fileNameFor(title, 'tabletop')
  const files = new Map([[name, withAddresses(tabletop, address)]])
  for (const it of tabletop.files) files.set(`${folderBeside(name)}/${it.name}`, it.bytes)
  return downloadAll(files, name.replace(/\.json$/, ''))
}
