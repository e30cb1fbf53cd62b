// Reads a PDF as other programs do, through poppler's tools.
import { execFileSync } from 'node:child_process'

function poppler(tool: string, args: string[], pdf: Uint8Array): Buffer {
  try {
    return execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 })
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause
    throw new Error(`This test needs ${tool}: install poppler-utils.`, { cause })
  }
}

const tableRows = (output: Buffer) => output.toString().trim().split('\n').slice(2)

export const pdfInfo = (pdf: Uint8Array): string => poppler('pdfinfo', ['-'], pdf).toString()

/** In the order painted, with each run of white space as one space. */
export const pdfText = (pdf: Uint8Array): string =>
  poppler('pdftotext', ['-raw', '-enc', 'UTF-8', '-', '-'], pdf).toString().replace(/\s+/g, ' ')

/** Each page's width and height, to a tenth of a millimetre. */
export function pdfPageSizes(pdf: Uint8Array): number[][] {
  const info = poppler('pdfinfo', ['-f', '1', '-l', '500', '-'], pdf).toString()
  return [...info.matchAll(/size: +([\d.]+) x ([\d.]+) pts/g)].map((match) =>
    match.slice(1).map((points) => Math.round((Number(points) * 254) / 72) / 10),
  )
}

export function pdfFonts(pdf: Uint8Array): { name: string; embedded: boolean }[] {
  return tableRows(poppler('pdffonts', ['-'], pdf)).map((row) => {
    const cells = row.split(/\s+/)
    return { name: cells[0].replace(/^.*\+/, ''), embedded: cells.at(-5) === 'yes' }
  })
}

export const pdfImageCount = (pdf: Uint8Array): number =>
  tableRows(poppler('pdfimages', ['-list', '-'], pdf)).length

/** The first page's greys, from 0 for black to 255, along a line `y` mm down: ten to a millimetre. */
export function pdfGreys(pdf: Uint8Array, y: number): number[] {
  const strip = ['-y', String(Math.round(y * 10)), '-H', '1']
  const image = poppler('pdftoppm', ['-gray', '-r', '254', '-l', '1', ...strip, '-'], pdf)
  const width = Number(image.toString('latin1', 0, 20).split(/\s/)[1])
  return [...image.subarray(-width)]
}

/** How dark each page is on average, from 0 for blank to 1 for black. */
export function pdfInk(pdf: Uint8Array): number[] {
  return pdfPageSizes(pdf).map((_, at) => {
    const page = ['-f', String(at + 1), '-l', String(at + 1)]
    const image = poppler('pdftoppm', ['-gray', '-r', '100', ...page, '-'], pdf)
    const [, width, height] = image.toString('latin1', 0, 20).split(/\s/).map(Number)
    const greys = image.subarray(-width * height)
    return 1 - greys.reduce((sum, grey) => sum + grey, 0) / greys.length / 255
  })
}
