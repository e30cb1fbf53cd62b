// The game in progress, a campaign's progress and recovery, with a stand-in for the desktop.
import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useProgress } from '@renderer/features/campaign/progress'
import { useGameFiles } from '@renderer/features/library/game-files'
import { useRecovery } from '@renderer/features/library/recovery'
import { usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import { useGame as useEscape } from '@renderer/games/escape/play/game'
import { useGame as useSmuggler } from '@renderer/games/smuggler/play/game'
import { useArranging } from '@renderer/games/spaceship47/play/arranging'
import { useGame } from '@renderer/games/spaceship47/play/game'
import { useTurn } from '@renderer/games/spaceship47/play/turn'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useWindow } from '@renderer/state/window'
import { rename } from '@shared/games/spaceship47/edits/names'
import { recordGame } from '@shared/registry/analysts'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createPinia, disposePinia } from 'pinia'
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { frozenFile } from '../support/files'
import { bytesOf, levelOf } from '../support/level'
import { playRulesOf, readGame, readLevel, writeLevel } from '../support/rulesets'
import { freshStores } from '../support/stores'

vi.mock('@renderer/persistence/draft-locks', () => ({
  lockDraft: async () => () => {},
  abandoned: (list) => list(),
}))
vi.mock('@vueuse/core', async (original) => ({
  ...(await original()),
  useEventListener() {},
  // A real one would fire after the crash.
  useThrottleFn: (update) => () => isThrottled || update(),
  useLocalStorage: (key, usual) => stored.get(key) ?? stored.set(key, ref(usual)).get(key),
}))
const stored = vi.hoisted(() => new Map())

const LEVEL = levelOf({ map: 'A-B-C A-D', objectives: [{ kind: 'reach', sections: ['C'] }] })
const END = { do: 'end-phase' }
const move = (to, hero = 'Ines') => ({ do: 'move', hero, to })
const scenario = (name) => readLevel(readFileSync(`scenarios/${name}.s47.json`), name).level

const host = {}
let pinia, isThrottled, answers, asked, disk, drafts

/** As after a crash: only the disk, the drafts and the local storage are left. */
function launch() {
  if (pinia) disposePinia(pinia)
  freshStores(host, (pinia = createPinia()))
  useProgress()
}

beforeEach(() => {
  vi.stubGlobal('window', { setTimeout: () => 0 })
  vi.stubGlobal('document', {})
  isThrottled = false
  stored.clear()
  ;[answers, asked, disk, drafts] = [[], [], new Map(), new Map()]
  const save = async (handle, bytes) => void disk.set(handle, bytes)
  Object.assign(host, {
    hasFolders: true,
    async ask({ message, buttons }) {
      asked.push(message)
      expect(buttons).toContain(answers[0])
      return buttons.indexOf(answers.shift())
    },
    save,
    saveOver: (handle, bytes) => save(handle, bytes).then(() => true),
    async saveAs(kind, title, bytes) {
      const name = `${title}.${kind}`
      return save(name, bytes).then(() => ({ handle: name, name }))
    },
    stampOf: async (handle) => createHash('sha256').update(disk.get(handle)).digest('hex'),
    lastingKey: async (handle) => handle,
    keepDraft: async (id, draft) => void drafts.set(id, { ...draft, id, time: 0 }),
    dropDraft: async (id) => void drafts.delete(id),
    drafts: async () => [...drafts.values()],
    recent: async () => [],
    read: async (handle) => fileOf(handle),
    addRecent: async () => {},
    forgetLevels() {},
  })
  launch()
})
afterEach(() => void expect(answers).toEqual([]))
afterAll(() => void vi.unstubAllGlobals())

const act = (...actions) => actions.forEach((it) => usePlay().branch(usePlay().timeline.play(it)))
const fileOf = (name, bytes = disk.get(name)) => ({ handle: name, name, bytes })

async function playing(level = LEVEL, ...actions) {
  await useFiles().start(level)
  useWindow().mode = 'play'
  await usePlay().start()
  act(...actions)
  return usePlay()
}

describe('an unsaved game', () => {
  const WAYS = {
    'New Game': () => usePlay().leave(),
    'one of the bots’ games': () => usePlay().resume({ seed: 1, actions: [], watched: true }),
    'a saved game': () =>
      useGameFiles().adopt(
        fileOf('a', bytesOf({ format: 1, ruleset: 'spaceship47', actions: [] })),
      ),
    'another level': () => useFiles().start(levelOf()),
    'a level’s file': () => useFiles().adopt(fileOf('b'), { level: levelOf() }),
    'a campaign': () => useCampaignFiles().start({ format: 1, title: '', levels: [] }),
    'the start screen': () => useFiles().close(),
  }

  test.each(Object.keys(WAYS))('gives way to %s only after one question', async (way) => {
    const play = await playing(LEVEL, move('B'))
    answers = ['Cancel', 'Don’t Save']
    await WAYS[way]()
    expect(play.timeline.actions).toEqual([move('B'), END])
    await WAYS[way]()
    expect(play.timeline?.actions ?? []).toEqual([])
    expect(asked).toEqual(['Save this game?', 'Save this game?'])
  })

  test('is still asked about if the question on its level was cancelled', async () => {
    const play = await playing(LEVEL, move('B'))
    useDocument().edit('Title', (level) => ({ ...level, title: 'Other' }))
    answers = ['Don’t Save', 'Cancel']
    await useFiles().close()
    expect([play.isUnsaved, play.timeline.position]).toEqual([true, 2])
  })

  test('is asked about before a move replaces the steps that no longer fit', async () => {
    const play = await playing(LEVEL, move('B'))
    useDocument().edit('Unlink', ({ map, ...level }) => ({
      ...level,
      map: { ...map, links: map.links.slice(1) },
    }))
    answers = ['Save']
    act(move('D'))
    await expect.poll(() => play.timeline.actions).toEqual([move('D'), END])
    expect(readGame(disk.get('Test.game'), '')).toMatchObject({
      actions: [move('B'), END],
      level: LEVEL,
    })
  })

  test('is not asked about once it is saved, nor once it is over with no notes', async () => {
    const play = await playing(LEVEL, move('B'))
    await play.save()
    play.undo()
    expect(play.isUnsaved).toBe(false)
    act(move('B'), END, move('C'))
    expect([play.game.outcome, play.isUnsaved]).toEqual(['won', false])
    play.note = 'Too easy'
    expect(play.isUnsaved).toBe(true)
  })

  test('is recovered with its position and notes, on its level as that was edited', async () => {
    useRecovery()
    const play = await playing(LEVEL, move('B'), END, move('A'))
    play.note = 'Back again'
    play.goTo(1)
    useWindow().mode = 'edit'
    useDocument().edit('Rename', (level) => ({
      ...level,
      heroes: [{ ...level.heroes[0], name: 'Inez' }],
    }))
    await expect.poll(() => [...drafts.values()][0]?.text).toContain('Inez')

    launch()
    await useRecovery().recover([...drafts.keys()][0])
    expect(usePlay()).toMatchObject({ isUnsaved: true, notes: [{ text: 'Back again' }] })
    expect(usePlay().timeline.actions).toEqual([move('B', 'Inez')])
    expect([useWindow().mode, useFiles().isUnsaved]).toEqual(['play', true])
  })

  test('is recovered after edits whose renames could not be guessed afterwards', async () => {
    useRecovery()
    await playing(levelOf({ heroes: { Ines: {}, Bo: {} } }), move('B'))
    useWindow().mode = 'edit'
    useDocument().edit('Rename', (level) => rename(level, ['heroes', 0], 'Inez'))
    useDocument().edit('Swap', (level) => ({ ...level, heroes: level.heroes.toReversed() }))
    await expect.poll(() => [...drafts.values()][0]?.text).toMatch(/"Bo".*"Inez"/)
    launch()
    await useRecovery().recover([...drafts.keys()][0])
    expect(usePlay().timeline.actions).toEqual([move('B', 'Inez')])
  })

  test('can be had back when a move leaves several steps behind', async () => {
    const play = await playing(LEVEL, move('B'), END, move('A'))
    play.goTo(0)
    act(move('D'))
    useNotices().passing.offer.accept()
    expect(play.saved.actions).toHaveLength(5)
  })

  test('is what opens, if it is saved over the file that is being opened', async () => {
    const play = await playing(LEVEL, move('B'))
    await play.save()
    play.note = 'Later'
    answers = ['Save']
    await useGameFiles().adopt(fileOf('Test.game'))
    expect(play.note).toBe('Later')
  })

  test('is recovered without making its level unsaved, and its copy goes when it is saved', async () => {
    useRecovery()
    await playing(LEVEL, move('B'))
    await expect.poll(() => drafts.size).toBe(1)
    launch()
    await useRecovery().recover([...drafts.keys()][0])
    expect([usePlay().timeline.position, useFiles().isUnsaved]).toEqual([2, false])
    await usePlay().save()
    await expect.poll(() => drafts.size).toBe(0)
  })
})

test('a kill just after a save is not blamed on another program', async () => {
  useRecovery()
  isThrottled = true
  disk.set('bay', bytesOf(writeLevel(LEVEL)))
  await useFiles().adopt(fileOf('bay'), { level: LEVEL })
  useDocument().edit('Title', (level) => ({ ...level, title: 'Bay' }))
  const killed = new Promise((kill) => {
    host.saveOver = (handle, bytes) => new Promise(() => kill(disk.set(handle, bytes)))
  })
  void useFiles().save()
  await killed

  launch()
  await useRecovery().recover([...drafts.keys()][0])
  await useFiles().saver.lookForChanges()
  expect([asked, useFiles().isUnsaved, useDocument().level.title]).toEqual([[], false, 'Bay'])
  expect(useNotices().passing.text).toContain('It had been saved in time')
})

describe('a campaign', () => {
  async function openCampaign(...levels) {
    const bundled = new Map(levels.map((level, at) => [`${at}.s47.json`, level]))
    const content = { format: 1, title: 'Voyage', levels: [...bundled.keys()] }
    await useCampaignFiles().start(content, { bundled, key: 'voyage' })
    await useCampaign().refresh()
    await useProgress().openLevel(0, 'play')
    return useProgress()
  }
  const openGame = (bytes = disk.get('Test.game')) => useGameFiles().adopt(fileOf('game', bytes))

  async function savedBeforeTheWin() {
    const progress = await openCampaign(LEVEL, LEVEL)
    await usePlay().start()
    act(move('B'), END)
    await usePlay().save()
    return progress
  }

  test.each([
    ['its screen', () => useFiles().close()],
    ['the start screen', () => useCampaignFiles().close()],
  ])('counts its own game that is opened from %s and won', async (_, close) => {
    const progress = await savedBeforeTheWin()
    await close()
    await openGame()
    act(move('C'))
    expect(progress.standings).toEqual(['won', 'open'])
  })

  test('counts it after its level’s file has been renamed', async () => {
    const progress = await savedBeforeTheWin()
    await useCampaignFiles().close()
    const levels = ['first.s47.json', '1.s47.json']
    progress.followLevels('voyage', useCampaign().content.levels, levels)
    useCampaign().content = { ...useCampaign().content, levels }
    await openGame()
    act(move('C'))
    expect(progress.standings).toEqual(['won', 'open'])
  })

  test('is not won by an edit, until the move is made again', async () => {
    const progress = await openCampaign(LEVEL, LEVEL)
    await usePlay().start()
    act(move('B'))
    await usePlay().save()
    useDocument().edit('Goal', (level) => ({
      ...level,
      objectives: [{ kind: 'reach', sections: ['B'] }],
    }))
    expect([usePlay().game.outcome, progress.standings[0]]).toEqual(['won', 'open'])
    usePlay().undo()
    act(move('B'))
    expect(progress.standings[0]).toBe('won')
  })

  test('opens again when its game is recovered', async () => {
    useRecovery()
    const key = 'bundled/long-patience.campaign.json'
    await useCampaignFiles().reopen(key)
    await useProgress().openLevel(0, 'play')
    await usePlay().start()
    act(END)
    await expect.poll(() => drafts.size).toBe(1)
    launch()
    await useRecovery().recover([...drafts.keys()][0])
    expect([useCampaign().origin.key, useProgress().current]).toEqual([key, 0])
  })

  test('does not count it once progress has been reset', async () => {
    const progress = await savedBeforeTheWin()
    progress.reset()
    await openGame()
    act(move('C'))
    expect([usePlay().game.outcome, progress.standings[0]]).toEqual(['won', 'open'])
  })

  test('does not count it on another level', async () => {
    const progress = await savedBeforeTheWin()
    await useFiles().start({ ...LEVEL, title: 'Easier' })
    useCampaign().isOpen = false
    answers = ['Use the Open Level']
    await openGame()
    act(move('C'))
    expect([usePlay().game.outcome, progress.standings[0]]).toEqual(['won', 'open'])
  })

  test('does not count somebody else’s game, won already or finished here', async () => {
    await savedBeforeTheWin()
    const theirs = readGame(disk.get('Test.game'), '')
    stored.clear()
    launch()
    const progress = await openCampaign(LEVEL, LEVEL)
    await openGame(bytesOf({ ...theirs, actions: [...theirs.actions, move('C')] }))
    expect(usePlay().game.outcome).toBe('won')
    await openGame()
    act(move('C'))
    expect([progress.standings[0], progress.objection]).toEqual([
      'open',
      'Not your own game of this campaign',
    ])
  })

  describe('of Smuggler', () => {
    const levels = ['a-ship-of-sorts', 'the-blockade'].map((it) => scenario(`smuggler/${it}`))
    const wins = Array.from({ length: 20 }, (_, number) =>
      recordGame({ level: levels[0], bot: 'standard', seed: 1, heroes: [] }, number),
    ).filter(
      (it) =>
        playRulesOf(levels[0]).start(levels[0], it).replay(it.actions).timeline.game.outcome ===
        'won',
    )

    async function win({ seed, actions }, name) {
      useSetUp().seed = seed
      await usePlay().start()
      const named = actions.map((it) => (it.do === 'start' ? { ...it, name } : it))
      usePlay().branch(usePlay().timeline.replay(named).timeline)
    }
    async function nextCaptain() {
      await useProgress().openLevel(1, 'play')
      return useSetUp().carried.name
    }

    test('keeps the player’s captain when a bot’s win is watched to its end', async () => {
      await openCampaign(...levels)
      await win(wins[0], 'Ann')
      await usePlay().resume({ ...wins[1], position: 0, watched: true })
      usePlay().goTo(Infinity)
      expect([usePlay().game.outcome, await nextCaptain()]).toEqual(['won', 'Ann'])
      await usePlay().resume({ seed: 1, actions: [], watched: true })
      await usePlay().leave()
      expect(useSetUp().carried.name).toBe('Ann')
    })

    test('loses no step or position to the Luck setting, or to an edit that is undone', async () => {
      const [play, smuggler] = [await playing(levels[0]), useSmuggler()]
      await play.resume(wins[0])
      const { length } = wins[0].actions
      smuggler.asking = 'always'
      await nextTick()
      play.goTo(wins[0].actions.findIndex((it) => it.do === 'luck'))
      smuggler.asking = 'never'
      await nextTick()
      expect(play.saved.actions).toEqual(
        wins[0].actions.map((it) => expect.objectContaining({ do: it.do })),
      )
      play.goTo(length)
      useDocument().edit('No crew', (level) => ({ ...level, crew: [] }))
      expect(play.stop).toContain('stops in')
      useDocument().undo()
      expect(play.timeline.position).toBe(length)
    })

    test('keeps the latest captain when an older win is opened', async () => {
      await openCampaign(...levels)
      await win(wins[0], 'Ann')
      await usePlay().save()
      await win(wins[1], 'Bea')
      await openGame([...disk.values()][0])
      expect([usePlay().game.name, await nextCaptain()]).toEqual(['Ann', 'Bea'])
    })
  })
})

describe('in a browser', () => {
  beforeEach(() => void (host.hasFolders = false))

  test('two new campaigns with one name do not share their progress', async () => {
    const keys = []
    for (let count = 0; count < 2; count++) {
      await useCampaignFiles().start({ format: 1, title: '', levels: [] })
      await useCampaignFiles().save()
      await useCampaignFiles().adopt(fileOf('Untitled campaign.campaign'))
      keys.push(useCampaign().origin.key)
    }
    expect(new Set(keys).size).toBe(2)
  })

  test('a level that was saved untitled takes its title as its name', async () => {
    await useFiles().start({ ...LEVEL, title: '' })
    await useFiles().save()
    for (const title of ['Bay', 'Dock']) {
      useDocument().edit('Title', (level) => ({ ...level, title }))
      await useFiles().save()
    }
    expect([...disk.keys()]).toEqual(['Untitled level.level', 'Bay.level'])
  })

  test('another file with the open level’s name opens after a save', async () => {
    await useFiles().adopt(fileOf('bay', bytesOf(LEVEL)), { level: LEVEL })
    useDocument().edit('Title', (level) => ({ ...level, title: 'Mine' }))
    answers = ['Save']
    await useFiles().adopt(fileOf('bay'), { level: { ...LEVEL, title: 'Theirs' } })
    expect(useDocument().level.title).toBe('Theirs')
  })
})

test('with real dice, the phase ends when the last Hero has rolled and the others stayed', async () => {
  await playing(levelOf({ heroes: { Ines: {}, Bo: {} }, links: { 'A-B': { physique: 2 } } }))
  const [game, turn] = [useGame(), useTurn()]
  game.usesRealDice = true
  turn.pass()
  turn.choose(turn.offers[0].choice)
  game.enterRoll('success')
  expect(game.game.phase).toBe('action')
})

test('cancelling Play from here at the set-up starts no game, and finishing it does', async () => {
  await useFiles().start(LEVEL)
  const arranging = useArranging()
  arranging.begin()
  arranging.cancel()
  expect(usePlay().saved).toBeUndefined()
  arranging.begin()
  arranging.change({ round: 4 })
  await arranging.finish()
  expect(usePlay().game.round).toBe(4)
})

test('the app makes the enemy’s roll that a gamemaster left waiting', async () => {
  const saved = readGame(bytesOf(frozenFile('escape/every-field.game.json')), '')
  const level =
    saved.level ?? readLevel(bytesOf(frozenFile('escape/every-field.s47.json')), '').level
  const step = saved.actions.findIndex((it) => it.do.startsWith('enemy-'))
  await useFiles().start(level)
  const escape = useEscape()
  await usePlay().resume({ ...saved, actions: saved.actions.slice(0, step) })
  await nextTick()
  expect(escape.hasGamemaster).toBe(true)
  escape.hasGamemaster = false
  await nextTick()
  expect(escape.timeline.actions[step].do).toBe(saved.actions[step].do)
  expect(escape.options.filter(({ roll }) => roll?.side === 'enemy')).toEqual([])
})
