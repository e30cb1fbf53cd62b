// What the first release left in the window's local storage. A later one must still find all of it.
import { useProgress } from '@renderer/features/campaign/progress'
import { useAnimation } from '@renderer/features/play/animation'
import { useSetUp } from '@renderer/features/play/set-up'
import { rememberedOptions } from '@renderer/features/print/print-options'
import { useFights } from '@renderer/games/escape/edit/fights'
import { useGame as useSmugglerGame } from '@renderer/games/smuggler/play/game'
import { OVERLAYS, useOverlays } from '@renderer/games/spaceship47/edit/overlays/overlays'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { usePreferences } from '@renderer/state/preferences'
import { beforeEach, expect, test } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { frozenFile, KINDS } from '../support/files'
import { bytesOf } from '../support/level'

beforeEach(async () => {
  for (const name of ['local-storage.json', 'local-storage-switches.json'])
    for (const entry of Object.entries(JSON.parse(frozenFile(name)))) localStorage.setItem(...entry)
  await startEditor()
})

const open = (kind, name) => KINDS[kind].read(bytesOf(frozenFile(name)))

test('a campaign keeps its wins, and the character that the last one handed on', async () => {
  const content = open('campaign', 'every-game.campaign.json')
  const stored = JSON.parse(frozenFile('local-storage.json'))
  const [key] = Object.keys(JSON.parse(stored['campaign-progress']))
  const bundled = new Map(content.levels.map((path) => [path, open('level', path)]))
  useCampaign().load(content, { key, bundled })
  const progress = useProgress()
  expect(progress.standings).toEqual(['won', 'won', 'won', 'open', 'locked'])
  await progress.openLevel(3, 'play')
  expect(useSetUp().carried).toEqual(
    JSON.parse(frozenFile('smuggler/every-field.game.json')).carried,
  )
})

test('the theme, the scale and the print options are kept', () => {
  expect(usePreferences()).toMatchObject({ theme: 'contrast', scale: 1.5 })
  expect(rememberedOptions()).toMatchObject({
    ...{ arrangement: 'book', paper: 'a3', orientation: 'landscape', dpi: 300, background: false },
    ...{ lowInk: true, largePrint: true, secretsApart: true, revision: true },
    ...{ tokens: true, heroCards: true, rules: true },
  })
})

test('so are the switches of Edit and Play', () => {
  useDocument().load(open('level', 'every-field.s47.json'))
  expect(useAnimation().speed).toBe('fast')
  expect(Object.keys(OVERLAYS).filter((name) => !useOverlays().on[name])).toEqual([])
  useDocument().load(open('level', 'smuggler/every-field.s47.json'))
  expect(useSmugglerGame().asking).toBe('always')
  useDocument().load(open('level', 'escape/every-field.s47.json'))
  expect(useFights().showsAll).toBe(true)
})
