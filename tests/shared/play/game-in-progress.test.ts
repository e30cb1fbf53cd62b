import { setField } from '@shared/format/edits'
import * as escape from '@shared/games/escape/edits/names'
import * as smuggler from '@shared/games/smuggler/edits/names'
import { reletterInReadingOrder, removeItems, rename } from '@shared/games/spaceship47/edits/names'
import { rollSlots, withResult } from '@shared/games/spaceship47/play/rolls'
import {
  notesOf,
  onLevel,
  playedOn,
  replayed,
  shownAt,
  withNote,
} from '@shared/play/game-in-progress'
import { recordGame } from '@shared/registry/analysts'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { sectionItems } from '../../support/editing'
import { frozenFile, sampleLevel } from '../../support/files'
import { bytesOf, levelOf } from '../../support/level'
import { gameFile, gameOn, logOf, playRulesOf, readGame, readLevel } from '../../support/rulesets'

const END = { do: 'end-phase' }
const move = (to, hero = 'Ines') => ({ do: 'move', hero, to })
const pass = (hero) => ({ do: 'pass', hero })

const begin = (level) => gameOn(level, { seed: 1, actions: [] })
const play = (game, ...actions) =>
  actions.reduce((sofar, action) => playedOn(sofar, sofar.timeline.play(action)), game)
const at = (game, step) => shownAt(game, game.timeline.at(step))
const edited = (game, ...levels) => replayed(levels.reduce(onLevel, game))
const log = (game) => logOf(game.saved, game.timeline)
const fileOf = (game) => readGame(bytesOf(gameFile(game.saved)), 'game')
const reopened = (game) => gameOn(fileOf(game).level, fileOf(game))

const DOCKING_ARM = sampleLevel('docking-arm')
const WIN = readGame(readFileSync('tests/fixtures/levels/docking-arm.game.json'), 'game')
const noted = () => withNote(at(withNote(at(gameOn(DOCKING_ARM, WIN), 12), 'Tense'), 15), 'Dull')
const whole = (game) => at(game, Infinity)

describe('a game follows', () => {
  test('a renamed Hero, with its notes and position, and the undoing of that', () => {
    const before = noted()
    const index = DOCKING_ARM.heroes.findIndex(({ name }) => name === 'Bongo')
    const after = edited(before, rename(DOCKING_ARM, ['heroes', index], 'Congo'))
    expect([after.stop, after.timeline.position]).toEqual([undefined, 15])
    expect(notesOf(after)).toEqual(notesOf(before))
    expect(log(whole(after))).toBe(log(whole(before)).replaceAll('Bongo', 'Congo'))
    expect(edited(after, DOCKING_ARM).saved).toEqual(before.saved)
  })

  test('letters that change places', () => {
    const level = levelOf({ sections: { A: { x: 500 } } })
    const after = edited(
      play(begin(level), move('B'), END, move('C')),
      reletterInReadingOrder(level),
    )
    expect(after.stop).toBeUndefined()
    expect(log(after)).toMatch(/from C to A.*from A to B/s)
  })

  const RELETTER = {
    spaceship47: reletterInReadingOrder,
    escape: escape.reletterInReadingOrder,
    smuggler: smuggler.reletterInReadingOrder,
  }
  test.each([
    'tests/fixtures/levels/command-deck',
    'tests/fixtures/levels/lift-shaft',
    'scenarios/escape/cinder-station',
    'scenarios/smuggler/guns-for-the-rising',
  ])('a relettering of %s that would break its ties another way', (name) => {
    const level = readLevel(readFileSync(`${name}.s47.json`), name).level
    const upsideDown = {
      ...level,
      map: {
        ...level.map,
        sections: level.map.sections.map((it) => ({ ...it, x: -it.x, y: -it.y })),
        walls: level.map.walls?.map((wall) => wall.map(([x, y]) => [-x, -y])),
      },
    }
    const relettered = RELETTER[level.ruleset](upsideDown)
    const ids = new Map(
      level.map.sections.map(({ id, x, y }) => [
        id,
        relettered.map.sections.find((it) => it.x === -x && it.y === -y).id,
      ]),
    )
    const heroes = playRulesOf(level).heroes(level)
    for (let number = 0; number < 4; number++) {
      const before = gameOn(level, recordGame({ level, heroes, bot: 'standard', seed: 1 }, number))
      const after = edited(before, upsideDown, relettered)
      const kinds = ({ timeline }) => timeline.moments.map(({ events }) => events.length)
      expect([after.stop, kinds(after)]).toEqual([undefined, kinds(before)])
      expect(after.saved.sectionOrder.listed).toEqual([...ids.values()])
      expect([fileOf(after).format, log(reopened(after))]).toEqual([2, log(after)])
      expect(edited(after, upsideDown, level).saved).toEqual(before.saved)
    }
  })

  test('no Hero who only changes places in the list', () => {
    const level = levelOf({ heroes: { Ines: {}, Bo: {} } })
    const after = edited(play(begin(level), move('B')), {
      ...level,
      heroes: level.heroes.toReversed(),
    })
    expect(after.saved.actions).toEqual([move('B')])
  })

  test('no section that takes the letter of a deleted one', () => {
    const level = levelOf({ map: 'A-B A-C' })
    const without = removeItems(level, sectionItems('B')).level
    const after = edited(
      play(begin(level), move('B')),
      without,
      rename(without, ['map', 'sections', 1], 'B'),
    )
    expect(after.stop).toContain('before step 1')
    expect(edited(after, without, level).timeline.actions[0]).toEqual(move('B'))
  })

  const RENAMES = {
    '': [rename, ['heroes', 'allies', 'enemies', 'weapons', 'tasks', 'trackers']],
    'escape/': [escape.rename, ['heroes', 'enemies', 'computers']],
    'smuggler/': [smuggler.rename, ['crew', 'components', 'goal.deliveries']],
  }
  test.each(Object.keys(RENAMES))('every name in the frozen game of “%s”', (folder) => {
    const saved = readGame(bytesOf(frozenFile(`${folder}every-field.game.json`)), 'game')
    const level =
      saved.level ?? readLevel(bytesOf(frozenFile(`${folder}every-field.s47.json`)), '').level
    const [renamed, lists] = RENAMES[folder]
    const before = gameOn(level, saved)
    let game = before
    for (const path of [...lists, 'map.sections'].map((it) => it.split('.'))) {
      for (const [index, { id, name }] of path.reduce((it, key) => it[key], level).entries())
        game = onLevel(game, renamed(game.level, [...path, index], id ? `Z${id}` : `${name} II`))
    }
    const after = replayed(game)
    expect(after.stop).toBeUndefined()
    expect(after.saved.actions).not.toEqual(before.saved.actions)
    expect(after.timeline.game.outcome).toBe(before.timeline.game.outcome)
  })

  test('renames made since it was saved', () => {
    const level = rename(DOCKING_ARM, ['heroes', 0], 'Somebody')
    expect(gameOn(level, fileOf(noted())).stop).toBeUndefined()
  })
})

describe('a game that no longer fits', () => {
  const level = levelOf()
  const shut = setField(level, ['map', 'links', 1, 'state'], 'closed')
  const before = withNote(
    play(withNote(play(begin(level), move('B')), 'First'), END, move('C')),
    'Far',
  )
  const stopped = edited(before, shut)

  test('says where and why, and still lists its notes', () => {
    expect(stopped.stop).toBe(
      'On the level as it is now, the game stops in round 2, before step 4 of 5. The door between B and C is closed.',
    )
    expect(notesOf(stopped).map(({ text, line }) => [text, line])).toEqual([
      ['First', 'played'],
      ['Far', 'unreached'],
    ])
  })

  test('is saved whole, on the level that it was played on', () => {
    expect(fileOf(stopped)).toEqual(fileOf(before))
  })

  test('comes back with the level, and so does a note made meanwhile', () => {
    const back = edited(withNote(stopped, 'Why?'), level)
    expect(notesOf(back).map(({ text }) => text)).toEqual(['First', 'Why?', 'Far'])
    expect(back.timeline.position).toBe(5)
  })

  test('keeps its notes when it is played on', () => {
    expect(notesOf(play(stopped, move('A'))).at(-1)).toMatchObject({
      text: 'Far',
      line: 'abandoned',
    })
  })

  test('is kept while the level cannot be played at all', () => {
    const blocked = edited(before, { ...level, start: [] })
    expect([blocked.timeline, blocked.stop]).toEqual([
      undefined,
      expect.stringContaining('cannot begin'),
    ])
    expect(log(edited(blocked, level))).toBe(log(before))
  })
})

describe('a note on a step that is left behind', () => {
  const level = levelOf({ map: 'A-B A-C', links: { 'A-B': { physique: 2 } } })
  const game = withNote(play(begin(level), move('B')), 'Risky')
  const ABANDONED = [{ step: 2, round: 1, text: 'Risky', line: 'abandoned' }]

  test('is kept after another move, in the file and the log too', () => {
    const other = play(at(game, 0), move('C'))
    expect(notesOf(other)).toEqual(ABANDONED)
    expect(notesOf(reopened(other))).toEqual(ABANDONED)
    expect(log(other)).toContain('abandoned line: Risky')
  })

  test('is kept after “what if”', () => {
    const [slot] = rollSlots(game.timeline, 1)
    const other = slot.roll.result === 'failure' ? 'success' : 'failure'
    expect(notesOf(playedOn(game, withResult(game.timeline, slot, other)))).toEqual(ABANDONED)
  })

  test('stays on its step if the same move is made again', () => {
    expect(notesOf(play(at(game, 0), move('B')))).toEqual(notesOf(game))
  })
})

test('a game opens at the step at which it was saved, with the rest to redo', () => {
  const { timeline } = reopened(at(noted(), 7))
  expect([timeline.position, timeline.moments.length - 1]).toEqual([7, WIN.actions.length])
})

describe('when an edit changes how many dice are thrown', () => {
  const tougher = {
    ...DOCKING_ARM,
    enemyTypes: DOCKING_ARM.enemyTypes.map((type) => ({ ...type, reflex: type.reflex + 1 })),
  }

  test('the log still shows the dice that fell, also once saved and opened', () => {
    const before = whole(noted())
    const after = edited(before, tougher)
    expect(log(before)).not.toContain('by hand')
    expect([log(after), log(reopened(after))]).toEqual([log(before), log(before)])
    expect(gameFile(edited(after, DOCKING_ARM).saved)).not.toContain('"dice"')
  })

  test('a result that was set by hand still says so', () => {
    const { timeline } = noted()
    const slot = timeline.moments.flatMap((_, step) => rollSlots(timeline, step))[3]
    const other = slot.roll.result === 'failure' ? 'success' : 'failure'
    const game = edited(playedOn(noted(), withResult(timeline, slot, other)), tougher)
    expect(log(game).match(/by hand/g)).toHaveLength(1)
  })
})

describe('a Hero who stays', () => {
  const game = begin(levelOf({ heroes: { Ines: {}, Bo: {}, Cy: {} } }))

  test('takes a step that undo takes back', () => {
    const { timeline } = play(game, move('B'), pass('Bo'))
    expect([timeline.game.passed, timeline.undo().actions]).toEqual([[1], [move('B')]])
    expect(timeline.undo().game.passed).toBeUndefined()
  })

  test('is not waited for, and is again in the next phase', () => {
    const { timeline } = play(game, pass('Ines'), pass('Bo'), move('B', 'Cy'))
    expect(timeline.game).toMatchObject({ phase: 'action', passed: undefined })
    expect(timeline.undo().game.passed).toEqual([0, 1])
  })

  test('may still move', () => {
    expect(log(play(game, pass('Ines'), move('B')))).toMatch(/Ines stays\.\s+Ines moves/)
  })

  test('is what makes a saved game format 2', () => {
    expect([move('B'), pass('Bo')].map((it) => fileOf(play(game, it)).format)).toEqual([1, 2])
  })
})
