import type { OpenedFile } from '@shared/host/files'
import { SERVED_FILE } from '@shared/host/host'

/** The file that `s47 open` sent within the page, if any. */
export function servedFile(): OpenedFile | undefined {
  const element = document.querySelector<HTMLMetaElement>(`meta[name="${SERVED_FILE}"]`)
  if (!element) return undefined
  const name = decodeURIComponent(element.dataset.name!)
  const bytes = Uint8Array.from(atob(element.content), (byte) => byte.charCodeAt(0))
  return { handle: name, name, bytes }
}
