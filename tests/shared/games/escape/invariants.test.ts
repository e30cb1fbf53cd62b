import { Random } from '@shared/base/dice/random'
import { createBot } from '@shared/games/escape/bots/bots'
import { blockers, findProblems } from '@shared/games/escape/checks/problems'
import { isGuarded, isStanding, threatsAt } from '@shared/games/escape/engine/game'
import { actionOf } from '@shared/games/escape/engine/options'
import {
  choicesOf,
  compile,
  positionOf,
  promptOf,
  RULES,
  startGame,
} from '@shared/games/escape/engine/play'
import { HERO_NAMES, newLevel } from '@shared/games/escape/model/presets'
import { ITEM_KINDS } from '@shared/games/escape/model/schema'
import { logLines, logText } from '@shared/games/escape/play/log'
import { expect, test } from 'vitest'

/** A grid of 5 by 4 with links missing, shut or one-way, and every kind of piece strewn on it. */
function anyLevel(seed) {
  const random = Random.fromSeed(seed)
  const pick = (list) => list[random.below(list.length)]
  const some = (list, oneIn) => list.filter(() => random.below(oneIn) === 0)
  const sections = Array.from({ length: 20 }, (_, at) => ({
    id: `${at}`,
    x: (at % 5) * 40,
    y: Math.floor(at / 5) * 40,
  }))
  const ids = sections.map(({ id }) => id)
  const pairs = ids.flatMap((id, at) =>
    [at % 5 < 4 && ids[at + 1], ids[at + 5]].filter(Boolean).map((to) => [id, to]),
  )
  const links = pairs
    .filter(() => random.below(6) > 0)
    .map((between) => ({
      between,
      ...pick([{}, {}, {}, {}, {}, { state: 'closed' }, { oneWay: true }]),
    }))
  const [hangarDoor, ...doors] = some(links, 6).map(({ between }) => between)
  const enemies = some(ids.slice(1), 6).map((space) => ({
    name: `Guard ${space}`,
    space,
    weapons: pick([[], ['blaster'], ['blaster'], ['sabre'], ['blaster', 'sabre']]),
    boss: pick([true, false]),
  }))
  const target = () => 2 + random.below(10)
  return {
    ...newLevel(),
    map: {
      sections,
      links,
      walls: [
        [
          [60, -20],
          [60, 60],
        ],
      ],
    },
    heroes: HERO_NAMES.slice(random.below(4)).map((name) => ({ name })),
    start: '0',
    controlRoom: pick(ids),
    ship: pick(ids),
    hangarDoor,
    enemies,
    items: some([...ids, ...ids], 5).map((space) => ({ kind: pick(ITEM_KINDS), space })),
    droids: some(ids, 12).map((space) => ({ space, repair: pick([undefined, target()]) })),
    blastDoors: doors.map((link) => ({ link, target: target() })),
    computers: some(ids, 12).map((space) => ({
      name: `Desk ${space}`,
      space,
      target: target(),
      opens: some(links, 4).map(({ between }) => between),
      shutsDown: some(enemies, 2).map(({ name }) => name),
    })),
    houseRules: {
      equalHits: pick([true, false]),
      stopShort: pick([true, false]),
      fightAtShip: pick([true, false]),
    },
  }
}

function faults(before, game, events) {
  const offers = choicesOf(game)
  const isOver = game.outcome !== 'playing'
  const inView = (hero, foe) => threatsAt(game, hero.space).some(({ enemy }) => enemy === foe)
  const words =
    promptOf(game) + logText(logLines(game.station, events)) + offers.map((it) => it.label)
  const holds = {
    'there is a choice until the end': isOver === (offers.length === 0),
    'chances are chances': offers.every(({ chance = 0 }) => chance >= 0 && chance <= 1),
    'no Hero is on an enemy': game.heroes.every(({ space }) => !isGuarded(game, space)),
    'foes are standing and in view': game.heroes.every((hero) =>
      hero.foes.every((foe) => isStanding(game, foe) && inView(hero, foe)),
    ),
    'enemies never heal': game.enemyWounds.every((wounds, at) => wounds >= before.enemyWounds[at]),
    'nothing is overspent': game.heroes.every((it) => it.detonators >= 0 && it.medpacs >= 0),
    'a loss is a defeated Hero':
      (game.outcome === 'lost') === game.heroes.some((it) => it.wounds >= 3),
    'a win is all aboard': (game.outcome === 'won') === game.heroes.every((it) => it.aboard),
    'a move is a path': game.moves.every(
      ({ path }) => path.length <= game.spaces && new Set(path).size === path.length,
    ),
    'the words are whole': !/undefined|NaN/.test(words),
  }
  return Object.keys(holds).filter((rule) => !holds[rule])
}

test('on any level, both bots play legally and the game stays sound', () => {
  const [outcomes, won] = [new Set(), []]
  for (let seed = 0; seed < 100; seed++) {
    const level = anyLevel(seed)
    expect(blockers(level)).toEqual([])
    const station = compile(level)
    const bot = createBot(seed % 2 ? 'standard' : 'random', station)
    bot.begin(seed)
    let game = startGame(station, seed)
    for (let step = 0; step < 120 && game.outcome === 'playing'; step++) {
      const [before, position, events] = [game, JSON.stringify(positionOf(game)), []]
      game = RULES.copy(before)
      RULES.perform(game, actionOf(game, bot.decide(game)), (it) => events.push(it))
      expect(faults(before, game, events), `level ${seed}`).toEqual([])
      expect(JSON.stringify(positionOf(before))).toBe(position)
    }
    outcomes.add(game.outcome)
    if (game.outcome === 'won') won.push(level)
  }
  expect(outcomes.size).toBe(3)
  // The checks call a level impossible only if it is.
  expect(
    won.flatMap((level) => findProblems(level)).filter((it) => it.severity === 'error'),
  ).toEqual([])
})
