// Widths come from a table, not a font, so that a map has the same layout on screen and on paper.
// They are those of Noto Sans from the space to the tilde, in thousandths of an em.
const REGULAR = [
  260, 269, 408, 646, 572, 831, 732, 225, 300, 300, 551, 572, 268, 322, 268, 372, 572, 572, 572,
  572, 572, 572, 572, 572, 572, 572, 268, 268, 572, 572, 572, 434, 899, 639, 650, 632, 730, 556,
  519, 728, 741, 339, 273, 619, 524, 907, 760, 781, 605, 781, 622, 549, 556, 731, 600, 930, 586,
  566, 572, 329, 372, 329, 572, 444, 281, 561, 615, 480, 615, 564, 344, 615, 618, 258, 258, 534,
  258, 935, 618, 605, 615, 615, 413, 479, 361, 618, 508, 786, 529, 510, 470, 380, 551, 380, 572,
]
const BOLD = [
  260, 282, 479, 646, 572, 902, 750, 266, 339, 339, 542, 572, 285, 320, 281, 415, 572, 572, 572,
  572, 572, 572, 572, 572, 572, 572, 281, 285, 572, 572, 572, 477, 898, 692, 665, 642, 732, 560,
  549, 724, 765, 389, 331, 664, 559, 943, 813, 791, 621, 791, 656, 551, 577, 756, 650, 967, 670,
  626, 579, 331, 415, 331, 572, 411, 365, 599, 632, 516, 632, 597, 387, 632, 650, 299, 298, 620,
  298, 975, 650, 625, 632, 632, 447, 502, 434, 650, 571, 856, 578, 571, 493, 394, 551, 394, 572,
]

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Extended_Pictographic}жмфшщыюЖМФШЩЫЮ—…]/u

function characterWidth(character: string, table: number[]): number {
  const known = table[character.charCodeAt(0) - 32]
  if (known !== undefined) return known
  if (/\p{M}/u.test(character)) return 0
  return WIDE.test(character) ? 1000 : /\p{Lu}/u.test(character) ? 740 : 620
}

export function textWidth(text: string, size: number, bold = false): number {
  let width = 0
  for (const character of text.normalize('NFD'))
    width += characterWidth(character, bold ? BOLD : REGULAR)
  return (width * size) / 1000
}

/** Breaks text at its line ends and spaces, and within a word only if that is too wide alone. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines = ['']
    for (const word of paragraph.split(/[ \t]+/).filter(Boolean)) {
      const last = lines[lines.length - 1]
      if (last && measure(`${last} ${word}`) <= width) {
        lines[lines.length - 1] = `${last} ${word}`
        continue
      }
      if (!last) lines.pop()
      for (const piece of measure(word) <= width ? [word] : pieces(word, width, measure))
        lines.push(piece)
    }
    return lines
  })
}

/** As `wrap`, but a word too wide alone is broken into even lengths, with hyphens. */
export function wrapName(name: string, width: number, measure: (text: string) => number): string[] {
  const room = width - measure('-')
  const broken = name.replace(/\S+/g, (word) => {
    if (measure(word) <= width) return word
    const tight = pieces(word, room, measure)
    const even = pieces(word, Math.min(room, measure(word) / tight.length + measure('n')), measure)
    const parts = even.length > tight.length ? tight : even
    return parts.join('-\n').replaceAll('--\n', '-\n')
  })
  return wrap(broken, width, measure)
}

function pieces(word: string, width: number, measure: (text: string) => number): string[] {
  const found = ['']
  for (const character of word) {
    const last = found[found.length - 1]
    if (last && measure(last + character) > width) found.push(character)
    else found[found.length - 1] = last + character
  }
  return found
}
