// What the first release left on its stored clipboard, with the whole of a frozen level copied.
import { pasteItems as inEscape } from '@shared/games/escape/edits/clipboard'
import { pasteItems as inSmuggler } from '@shared/games/smuggler/edits/clipboard'
import { pasteItems as inSpaceship47 } from '@shared/games/spaceship47/edits/clipboard'
import { RULESETS } from '@shared/registry/rulesets'
import { expect, test } from 'vitest'
import { frozenFile } from '../../support/files'
import { fromClipboard } from '../../support/rulesets'

test.each([
  ['spaceship47', '', inSpaceship47],
  ['escape', 'escape/', inEscape],
  ['smuggler', 'smuggler/', inSmuggler],
])('a copy from %s still pastes', (ruleset, folder, paste) => {
  const original = JSON.parse(frozenFile(`${folder}every-field.s47.json`))
  const into = RULESETS[ruleset].newLevel()
  const { level } = fromClipboard(paste)(into, frozenFile(`${folder}clipboard.txt`), {
    offset: { x: 0, y: 900 },
  })
  const added = (list) => level.map[list].length - into.map[list].length
  expect([added('sections'), added('links')]).toEqual([
    original.map.sections.length,
    original.map.links.length,
  ])
})
