/** A character is drawn in the first of these that has it. */
export const FAMILIES = [
  'Noto Sans',
  // For Arabic. Noto's letters share their outlines, so a PDF's words could not be searched or copied.
  'Vazirmatn',
  'Noto Sans Hebrew',
  'Noto Sans Thai',
  // DejaVu Sans. By its own name, it would stand in for Noto Sans wherever that is not installed.
  'Other Symbols',
] as const

/** A heading tries this before them. It has only Latin letters. */
export const HEADING_FAMILY = 'Oxanium'

export type Family = (typeof FAMILIES)[number] | typeof HEADING_FAMILY
