import { dataUrlOf } from '@renderer/host/data-url'
import { useNotices } from '@renderer/state/notices'
import { useHost } from '@renderer/state/provided'
import type { Size } from '@shared/base/geometry'
import { unlessFileError } from '@shared/format/file-error'

/** Opens the system's print dialog on the pages, given as SVG. The window itself is left out. */
export async function sendToPrinter(pages: readonly Size[], pictures: Uint8Array[]): Promise<void> {
  const host = useHost()
  const [{ width: first, height: second }] = pages
  const [across, down] = [Math.min(first, second), Math.max(first, second)]
  const pageSize = new CSSStyleSheet()
  pageSize.replaceSync(`@page { size: ${across}mm ${down}mm; margin: 0 }`)
  document.adoptedStyleSheets = [pageSize]

  const sheets = pages.map(async ({ width, height }, index) => {
    const image = new Image()
    image.src = await dataUrlOf(new Blob([pictures[index].slice()], { type: 'image/svg+xml' }))
    await image.decode()
    Object.assign(image.style, { width: `${width}mm`, height: `${height}mm` })
    // A print job has one orientation, so a wide page lies on its side.
    if (width > height) image.style.transform = `translateY(${down}mm) rotate(-90deg)`
    const sheet = document.createElement('div')
    Object.assign(sheet.style, { width: `${across}mm`, height: `${down}mm` })
    sheet.append(image)
    return sheet
  })

  const pile = document.getElementById('printout')!
  pile.replaceChildren(...(await Promise.all(sheets)))
  if (host.print) {
    const failure = await host.print({ width: across, height: down }).catch(unlessFileError)
    if (!failure) return pile.replaceChildren()
    // Electron gives up where no printer is set up. The page's own dialog still opens there.
    useNotices().tell(failure.message)
  }
  window.addEventListener('afterprint', () => pile.replaceChildren(), { once: true })
  window.print()
}
