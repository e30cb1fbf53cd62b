export const DATA_ID = 'playtest'

/** With every `<` escaped, no text can close the element or open a comment in it. */
export function dataElement(json: string): string {
  const escape = (it: string) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `<script type="application/json" id="${DATA_ID}">${json.replace(/[<\u2028\u2029]/g, escape)}</script>`
}

/** Where the levels go in the template. */
export const DATA_SLOT = dataElement('')
