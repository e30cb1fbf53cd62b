import { layOutSheet } from '@shared/rulesets/spaceship47/sheet'
import { PAPERS, type Paper } from '@shared/sheet/paper'
import { SheetError } from '@shared/sheet/sheet-error'
import { Command, InvalidArgumentError, Option } from 'commander'
import { writeWhole } from '../main/files/disk'
import { loadLevel } from './input'
import { EXIT, Failure, tell } from './output'

const LAYOUTS = { sheet: layOutSheet }

interface Options {
  out: string
  layout: keyof typeof LAYOUTS
  paper: Paper
}

function pdfName(name: string): string {
  if (/\.pdf$/i.test(name)) return name
  throw new InvalidArgumentError('Only PDF can be written, so the name must end in .pdf.')
}

export const exportCommand = new Command('export')
  .description("write a level's map sheet as a PDF")
  .argument('<file>', 'a level file')
  .requiredOption('--out <file>', 'the PDF to write', pdfName)
  .addOption(
    new Option('--layout <layout>', 'how the pages are arranged')
      .choices(Object.keys(LAYOUTS))
      .default('sheet'),
  )
  .addOption(
    new Option('--paper <paper>', 'the size of a page').choices(Object.keys(PAPERS)).default('a4'),
  )
  .action(async (file: string, { out, layout, paper }: Options) => {
    const { level } = await loadLevel(file)
    try {
      const printout = LAYOUTS[layout](level, { paper })
      const { writePdf } = await import('@shared/sheet/pdf')
      const pdf = await writePdf(printout.pages, level.title)
      await writeWhole(out, pdf.bytes)
      for (const warning of [...printout.warnings, ...pdf.warnings]) tell(`Warning: ${warning}`)
    } catch (error) {
      throw error instanceof SheetError
        ? new Failure(`${file}: ${error.message}`, EXIT.errors)
        : error
    }
  })
