export function bytesOfDataUrl(url: string): Uint8Array<ArrayBuffer> {
  const text = atob(url.slice(url.indexOf(',') + 1))
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
  return bytes
}

/** A call takes only so many arguments. */
const STRETCH = 8192

export function dataUrl(type: string, bytes: Uint8Array): string {
  let text = ''
  for (let start = 0; start < bytes.length; start += STRETCH)
    text += String.fromCharCode(...bytes.subarray(start, start + STRETCH))
  return `data:${type};base64,${btoa(text)}`
}
