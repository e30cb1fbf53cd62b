import { counted, listed } from '@shared/base/text'
import { withLook } from '@shared/drawing/look'
import { paletteFor } from '@shared/drawing/palette'
import { FileError } from '@shared/format/file-error'
import { numberedPaths } from '@shared/host/files'
import { ADDRESS_ADVICE, isFolderAddress } from '@shared/host/tabletop'
import { LOOKS, type Look } from '@shared/map/schema'
import { mustBePlayable, playtesterPage } from '@shared/play/page'
import { Refusal } from '@shared/play/rules'
import { checkFont, exportPages, FORMATS } from '@shared/print/export'
import { layOutCampaign, layOutMap, layOutSheet } from '@shared/print/lay-out'
import {
  ALL_LAYOUTS,
  DEFAULT_OPTIONS,
  ORIENTATIONS,
  type PrintOptions,
} from '@shared/print/options'
import { DEFAULT_DPI, PAPERS, pixelFault, SheetError, type Printout } from '@shared/print/paper'
import { exportTabletop, type TabletopOptions } from '@shared/print/tabletop/tabletop'
import { RULESETS } from '@shared/registry/rulesets'
import { Command, InvalidArgumentError, Option } from 'commander'
import { readBytes } from '../../main/files/disk'
import { writeNumbered } from '../../main/files/numbered'
import { writeTabletop } from '../../main/files/tabletop'
import { loadSource, mustSpare, warnOfNamesakes, wholeNumber, type Source } from '../input'
import { EXIT, Failure, print, tell } from '../output'

const ENDINGS = [...FORMATS, 'html', 'tts.json'] as const
/** The formats that are not pages, with the only options that they take. */
const NOT_PAGES = {
  html: { name: 'HTML', options: ['out', 'look'] },
  'tts.json': {
    name: 'Tabletop Simulator',
    options: 'out look base-url paper large-print no-background secrets-apart revision font'.split(
      ' ',
    ),
  },
}

interface Options extends Partial<PrintOptions> {
  out: { path: string; format: (typeof ENDINGS)[number] }
  look?: Look
  dpi: number
  mapOnly?: boolean
  font?: string
  baseUrl?: string
}

function destination(path: string): Options['out'] {
  const format = ENDINGS.find((it) => path.toLowerCase().endsWith(`.${it}`))
  if (format) return { path, format }
  const endings = ENDINGS.map((it) => `.${it}`)
  throw new InvalidArgumentError(`The name must end in ${listed(endings, 'or')}.`)
}

function folderAddress(text: string): string {
  if (isFolderAddress(text)) return text
  throw new InvalidArgumentError(ADDRESS_ADVICE)
}

const choice = (name: keyof PrintOptions, meaning: string, choices: readonly string[]) =>
  new Option(`--${name} <${name}>`, meaning).choices(choices).default(DEFAULT_OPTIONS[name])

export const exportCommand = new Command('export')
  .description(
    'write a level or a campaign as a PDF, SVG or PNG, as HTML for a playtester, or for Tabletop Simulator',
  )
  .argument('<file>', 'a level or campaign file')
  .requiredOption('--out <file>', 'the file to write, whose ending chooses the format', destination)
  .addOption(
    new Option('--look <look>', "how maps look, instead of each level's own").choices(LOOKS),
  )
  .addOption(choice('layout', 'how the pages are arranged', ALL_LAYOUTS))
  .addOption(choice('paper', 'the size of a page', Object.keys(PAPERS)))
  .addOption(choice('orientation', 'which way up the paper is', ORIENTATIONS))
  .option('--low-ink', 'print in black and white')
  .option('--large-print', 'use larger text')
  .option('--no-background', 'leave out the background picture')
  .option('--secrets-apart', 'put secret events on a page of their own')
  .option('--revision', 'add a mark that changes when the level does')
  .option('--tokens', 'add tokens to cut out')
  .option('--standees', 'add standees to cut out and fold')
  .option('--hero-cards', 'add Hero cards to cut out')
  .option('--rules', 'add a rules reference')
  .option('--map-only', 'write the map alone, at true size')
  .addOption(
    new Option('--clean-board', 'write the map alone, with no pieces on it').implies({
      mapOnly: true,
    }),
  )
  .option(
    '--base-url <url>',
    "where a Tabletop Simulator save's pictures will be put online",
    folderAddress,
  )
  .option('--dpi <n>', "a PNG's resolution", wholeNumber({ min: 1, max: 100_000 }), DEFAULT_DPI)
  .option('--font <file>', 'a .ttf or .otf file, for characters that the built-in fonts lack')
  .action(async (file: string, options: Options, command: Command) => {
    mustSuitFormat(command, options)
    try {
      await exportFile(file, options)
    } catch (error) {
      throw error instanceof SheetError || error instanceof Refusal
        ? new Failure(`${file}: ${error.message}`, EXIT.errors)
        : error
    }
  })

async function exportFile(
  file: string,
  { out: { path, format }, look, dpi, mapOnly, font: fontFile, baseUrl, ...chosen }: Options,
): Promise<void> {
  const options = { ...DEFAULT_OPTIONS, ...chosen }
  const read = await loadSource(file)
  const source = { ...read, levels: read.levels.map((level) => withLook(level, look)) }
  if (format === 'html') return exportForPlaytester(source, path)
  if (format === 'tts.json' && source.isCampaign)
    throw new Failure(
      `${file} is a campaign. A Tabletop Simulator save holds one level, so export each level's own file.`,
      EXIT.unusable,
    )
  if (source.levels.length === 0) throw new SheetError('The campaign has no levels to print.')
  const font = fontFile === undefined ? undefined : await loadFont(fontFile)
  const inputs = source.files.concat(fontFile ?? [])
  if (format === 'tts.json') {
    await mustSpare(inputs, [path])
    return exportForTabletop(source, { ...options, font }, path, baseUrl)
  }
  const { pages, warnings } = mapOnly ? mapsOf(source, options) : pagesOf(source, options)

  const fault = format === 'png' && pixelFault(pages, dpi)
  if (fault) throw new Failure(fault, EXIT.unusable)
  const outputs = numberedPaths(path, format === 'pdf' ? 1 : pages.length)
  await mustSpare(inputs, outputs)
  await warnOfNamesakes(outputs)

  const palette = paletteFor(options)
  const exported = await exportPages(pages, { format, title: source.title, palette, dpi, font })
  const written = await writeNumbered(path, exported.files)
  for (const warning of [...warnings, ...exported.warnings]) tell(`Warning: ${warning}`)
  const names = written.length > 3 ? [written[0], `${written[1]} … ${written.at(-1)}`] : written
  print(`Wrote ${counted(pages.length, 'page')} to ${listed(names)}.\n`)
}

function mustSuitFormat(command: Command, { out: { format }, baseUrl }: Options): void {
  if (baseUrl !== undefined && format !== 'tts.json')
    throw new Failure('--base-url is only for a name that ends in .tts.json.', EXIT.unusable)
  if (format !== 'html' && format !== 'tts.json') return
  const { name, options } = NOT_PAGES[format]
  const given = command.options.find(
    (it) =>
      !options.includes(it.name()) && command.getOptionValueSource(it.attributeName()) === 'cli',
  )
  if (given) throw new Failure(`${given.long} is for printing, not for ${name}.`, EXIT.unusable)
}

async function exportForTabletop(
  { levels: [level] }: Source,
  options: TabletopOptions,
  path: string,
  address?: string,
): Promise<void> {
  await warnOfNamesakes([path])
  const { tabletop, warnings } = await exportTabletop(RULESETS, level, options, exportPages)
  const folder = await writeTabletop(path, tabletop, address)
  for (const warning of warnings) tell(`Warning: ${warning}`)
  print(`Wrote ${path}, and ${counted(tabletop.files.length, 'file')} in ${folder}.\n`)
  if (address) print(`Upload those files to ${address} before loading the save.\n`)
}

async function exportForPlaytester(source: Source, path: string): Promise<void> {
  const { isCampaign, title, author, briefing, levels, files } = source
  const playtest = { campaign: isCampaign ? { title, author, briefing } : undefined, levels }
  mustBePlayable(RULESETS, playtest)
  await mustSpare(files, [path])
  await warnOfNamesakes([path])
  const { default: template } = await import('virtual:playtester-page')
  await writeNumbered(path, [Buffer.from(playtesterPage(template, playtest))])
  print(`Wrote ${counted(levels.length, 'level')} to ${path}, to play in a web browser.\n`)
}

async function loadFont(file: string): Promise<Uint8Array> {
  const bytes = await readBytes(file)
  try {
    await checkFont(bytes)
  } catch (error) {
    throw error instanceof SheetError ? new FileError(file, error.message) : error
  }
  return bytes
}

const pagesOf = (source: Source, options: PrintOptions): Printout =>
  source.isCampaign
    ? layOutCampaign(RULESETS, source, options)
    : layOutSheet(RULESETS, source.levels[0], options)

function mapsOf({ isCampaign, levels }: Source, options: PrintOptions): Printout {
  const maps = levels.map((level) => layOutMap(RULESETS, level, options))
  return {
    pages: maps.flatMap(({ pages }) => pages),
    warnings: maps.flatMap(({ warnings }, index) =>
      warnings.map((warning) => (isCampaign ? `${levels[index].title}: ${warning}` : warning)),
    ),
  }
}
