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
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { frozenFile, KINDS } from '../support/files'
import { bytesOf } from '../support/level'
import { freshStores } from '../support/stores'

vi.mock('@vueuse/core', async (original) => {
  const real = await original()
  const { frozenFile } = await import('../support/files')
  const stored = {
    ...JSON.parse(frozenFile('local-storage.json')),
    ...JSON.parse(frozenFile('local-storage-switches.json')),
  }
  const storage = { getItem: (key) => stored[key] ?? null, setItem() {}, removeItem() {} }
  const useStorage = (key, usual) => real.useStorage(key, usual, storage)
  return { ...real, useStorage, useLocalStorage: useStorage }
})
// These would bring in the whole of Edit.
vi.mock('@renderer/features/edit/drawn', () => ({ useDrawn: () => ({}) }))
vi.mock('@renderer/features/edit/editor', () => ({ useEditor: () => ({}) }))
vi.mock('@renderer/features/edit/selection', () => ({ useSelection: () => ({}) }))

beforeEach(() => void freshStores())
afterAll(() => void vi.unstubAllGlobals())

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
  vi.stubGlobal('document', { documentElement: { dataset: {}, style: { setProperty() {} } } })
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
