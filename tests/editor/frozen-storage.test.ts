// What the first release left in the window's local storage. A later one must still find all of it.
import { bundled, bundledKey, levelsListed } from '@renderer/features/campaign/bundled'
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
import { beforeEach, describe, expect, test } from 'vitest'
import { nextTick } from 'vue'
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

describe('The Long Patience, which has gained a fourth and a sixth level', () => {
  const NAME = 'long-patience.campaign.json'
  const FIRST_FIVE = ['docking-arm', 'cargo-bay', 'lift-shaft', 'habitat-ring', 'reactor-span']

  async function progressAfter(won: number) {
    const wins = FIRST_FIVE.slice(0, won).map((name) => `${name}.s47.json`)
    localStorage.setItem('campaign-progress', JSON.stringify({ [`bundled/${NAME}`]: wins }))
    await startEditor()
    const { campaigns, levels } = bundled()
    const content = campaigns.get(NAME)!
    useCampaign().load(content, {
      key: bundledKey(NAME),
      bundled: levelsListed(NAME, content, levels),
    })
    return useProgress()
  }

  test.each([
    [2, 'won won open locked locked locked locked locked'],
    [3, 'won won won open open locked locked locked'],
    [4, 'won won won open won open open locked'],
    [5, 'won won won open won open won open'],
  ])('keeps %i wins and the level that they opened', async (won, expected) => {
    const progress = await progressAfter(won)
    expect(progress.standings.join(' ')).toBe(expected)
    await progress.openLevel(0, 'play')
    expect(progress.standings.join(' ')).toBe(expected)
  })

  test('keeps a level open that was unlocked but never begun', async () => {
    const begun = FIRST_FIVE.slice(0, 3).map((name) => [`${name}.s47.json`, `run of ${name}`])
    const runs = { [`bundled/${NAME}`]: Object.fromEntries(begun) }
    localStorage.setItem('campaign-runs', JSON.stringify(runs))
    const progress = await progressAfter(3)
    expect(progress.standings.join(' ')).toBe('won won won open open locked locked locked')
  })

  test('locks those levels again when the campaign is started afresh', async () => {
    const progress = await progressAfter(5)
    await nextTick()
    progress.reset()
    await nextTick()
    expect(progress.standings.join(' ')).toBe('open' + ' locked'.repeat(7))
  })

  test('lets no new win skip a new level', async () => {
    const progress = await progressAfter(2)
    await progress.openLevel(2, 'play')
    progress.recordWin(2)
    await nextTick()
    expect(progress.standings.slice(2, 5)).toEqual(['won', 'open', 'locked'])
  })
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
