import { layOutSheet } from '@shared/rulesets/spaceship47/sheet'
import type { Paper, Printout } from '@shared/sheet/paper'
import { SheetError } from '@shared/sheet/sheet-error'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { host } from '../host/host'
import { useDocument } from '../shell/document'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'

export const usePrint = defineStore('print', () => {
  const [doc, files, notices] = [useDocument(), useFiles(), useNotices()]
  const paper = ref<Paper>('a4')

  /** The very pages that an export writes, or why there are none. */
  const printout = computed((): Printout & { fault?: string } => {
    try {
      return layOutSheet(doc.level, { paper: paper.value })
    } catch (error) {
      if (!(error instanceof SheetError)) throw error
      return { pages: [], warnings: [], fault: error.message }
    }
  })

  async function exportPdf(): Promise<void> {
    const { pages, warnings, fault } = printout.value
    if (fault) return notices.show({ tone: 'refusal', text: fault })
    // The writer and its fonts are large, and wanted only now.
    const { writePdf } = await import('@shared/sheet/pdf')
    const pdf = await writePdf(pages, files.title)
    const file = await host.saveAs('pdf', files.title, pdf.bytes)
    if (file) notices.tell([`Exported ${file.name}.`, ...warnings, ...pdf.warnings].join(' '))
  }

  return { paper, printout, exportPdf }
})
