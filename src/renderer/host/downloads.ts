import { zipSync } from 'fflate'

// Not browser-fs-access, which in Chromium asks where to save, and cannot be told to download.
export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }))
  link.download = name
  link.click()
  // The download reads the data after this function has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

/** A browser drops downloads that come in a burst, so several go as one archive. Gives its name. */
export function downloadAll(files: ReadonlyMap<string, Uint8Array>, stem: string): string {
  const [[name, bytes]] = files
  const archive = files.size > 1 ? `${stem}.zip` : undefined
  download(archive ?? name, archive ? zipSync(Object.fromEntries(files), { level: 1 }) : bytes)
  return archive ?? name
}
