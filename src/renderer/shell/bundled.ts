import { readLevel } from '@shared/level/level-file'
import type { Level } from '@shared/rulesets/spaceship47/schema'

const FILES = import.meta.glob<string>('../../../scenarios/*.s47.json', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export function bundledLevels(): Level[] {
  return Object.entries(FILES).map(
    ([file, text]) => readLevel(new TextEncoder().encode(text), file).level,
  )
}
