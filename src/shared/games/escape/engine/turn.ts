// The order of a turn: the Hero acts, newcomers roll for initiative, and the enemies answer.
import { Random } from '../../../base/dice/random'
import type { Weapon } from '../model/schema'
import { rollDice, type ActionContext } from './context'
import type { Listener } from './events'
import { activeHero, distanceTo, droidBeside, isStanding, threatsAt, type Game } from './game'
import type { Threat } from './layout'
import { withFinds } from './moves'
import type { Guard, Station } from './station'

const NONE = [] as const

export function startGame(station: Station, seed: number, report?: Listener): Game {
  const game: Game = {
    station,
    layout: station.layout,
    random: Random.fromSeed(seed),
    outcome: 'playing',
    round: 1,
    hero: 0,
    phase: 'choose',
    heroes: station.heroes.map(() => ({
      space: station.start,
      wounds: 0,
      aboard: false,
      blaster: false,
      sabre: false,
      detonators: 0,
      medpacs: 0,
      foes: NONE,
      initiative: 0,
    })),
    enemyWounds: station.enemies.map(() => 0),
    taken: station.items.map(() => false),
    broken: station.droids.map(({ repair }) => repair !== undefined),
    hacked: station.computers.map(() => false),
    controlRoomReached: false,
    pace: 'walk',
    spaces: 0,
    moves: NONE,
    newcomers: NONE,
    attackers: NONE,
  }
  game.heroes.forEach((it, hero) => pickUp({ game, report }, hero, withFinds(game, it, it.space)))
  report?.({ kind: 'turn', round: 1, hero: 0 })
  return game
}

export function pickUp(
  { game, report }: ActionContext,
  hero: number,
  items: readonly number[],
): void {
  const state = game.heroes[hero]
  for (const item of items) {
    const { kind } = game.station.items[item]
    game.taken[item] = true
    if (kind === 'detonator') state.detonators++
    else if (kind === 'medpac') state.medpacs++
    else state[kind] = true
    report?.({ kind: 'pick-up', hero, item, what: kind })
  }
}

export function openDoor({ game, report }: ActionContext, link: number): void {
  if (!game.layout.isClosed(link)) return
  game.layout = game.layout.opening(link)
  report?.({ kind: 'door', link })
}

/** Takes enemies that have left the board out of every fight. Whoever was fighting for the ship may then board it. */
export function dropFallen(context: ActionContext): void {
  const { game } = context
  const { fightAtShip, ship } = game.station
  game.heroes.forEach((it, hero) => {
    if (it.foes.length === 0) return
    it.foes = it.foes.filter((foe) => isStanding(game, foe))
    if (fightAtShip && game.controlRoomReached && it.space === ship && it.foes.length === 0)
      board(context, hero)
  })
}

/** The enemies who must fall before anyone can board. Without the house rule there are none. */
export const shipGuards = (game: Game): readonly Threat[] =>
  game.station.fightAtShip ? threatsAt(game, game.station.ship) : NONE

function board(context: ActionContext, hero: number): void {
  const { game, report } = context
  game.heroes[hero].aboard = true
  game.heroes[hero].foes = NONE
  report?.({ kind: 'aboard', hero })
  if (game.heroes.every(({ aboard }) => aboard)) finish(context, 'won')
}

/** A droid works only on a Hero who is out of combat. */
export function treat({ game, report }: ActionContext): void {
  const hero = activeHero(game)
  if (hero.wounds === 0 || hero.foes.length > 0 || droidBeside(game, hero.space) < 0) return
  hero.wounds = 0
  report?.({ kind: 'healed', hero: game.hero, by: 'droid' })
}

export function finish({ game, report }: ActionContext, outcome: 'won' | 'lost'): void {
  game.outcome = outcome
  game.phase = 'over'
  game.attackers = NONE
  report?.({ kind: 'end', outcome })
}

/** What follows from ending a move on the Hero's space. */
export function arrive(context: ActionContext, ran: boolean): void {
  const { game, report } = context
  const { station } = game
  const hero = activeHero(game)
  if (hero.space === station.controlRoom && !game.controlRoomReached) {
    game.controlRoomReached = true
    report?.({ kind: 'control-room', hero: game.hero })
    openDoor(context, station.hangarDoor)
  }
  if (hero.space === station.ship && game.controlRoomReached && shipGuards(game).length === 0) {
    board(context, game.hero)
    return answer(context)
  }

  const near = threatsAt(game, hero.space).map(({ enemy }) => enemy)
  for (const enemy of hero.foes) {
    if (!near.includes(enemy)) report?.({ kind: 'got-away', hero: game.hero, enemy })
  }
  hero.foes = hero.foes.filter((foe) => near.includes(foe))
  if (hero.foes.length === 0) hero.initiative = 0
  if (near.length === 0) treat(context)

  const enemies = near.filter((enemy) => !hero.foes.includes(enemy))
  if (enemies.length === 0) return answer(context)
  report?.({ kind: 'fight', hero: game.hero, space: hero.space, enemies, ran })
  if (ran) {
    hero.foes = [...hero.foes, ...enemies]
    return answer(context)
  }
  game.newcomers = enemies.map((enemy) => ({ enemy, initiative: 0 }))
  game.phase = hero.initiative > 0 ? 'enemy-initiative' : 'initiative'
}

export function rollInitiative(context: ActionContext): void {
  const { game, report } = context
  const roll = rollDice(context, 2)
  activeHero(game).initiative = roll.total
  report?.({ kind: 'initiative', hero: game.hero, roll })
  game.phase = 'enemy-initiative'
}

/** The enemy whose roll the game is waiting for, if it is waiting for one. */
export function rollingEnemy({ phase, newcomers, attackers }: Game): number | undefined {
  if (phase === 'enemy-attack') return attackers[0]
  if (phase === 'enemy-initiative') return newcomers.find((it) => it.initiative === 0)?.enemy
  return undefined
}

export function rollEnemyInitiative(context: ActionContext, enemy: number): void {
  const { game, report } = context
  const hero = activeHero(game)
  const roll = rollDice(context, 2)
  const first = roll.total > hero.initiative
  report?.({ kind: 'enemy-initiative', hero: game.hero, enemy, roll, first })
  game.newcomers = game.newcomers.map((it) =>
    it.enemy === enemy ? { enemy, initiative: roll.total } : it,
  )
  if (rollingEnemy(game) !== undefined) return

  // The quick attack now. From then on all answer the Hero's action, the slow before the quick.
  const order = game.newcomers.toSorted((a, b) => b.initiative - a.initiative)
  const quick = order.filter((it) => it.initiative > hero.initiative).map((it) => it.enemy)
  const slow = order.slice(quick.length).map((it) => it.enemy)
  const attackers = [...hero.foes, ...quick]
  hero.foes = [...slow, ...attackers]
  game.newcomers = NONE
  answer(context, attackers)
}

export function enemyWeapon({ sabre, blaster }: Guard, distance: number): Weapon | undefined {
  return sabre && distance === 1 ? 'sabre' : blaster ? 'blaster' : undefined
}

/** Waits for the first of these enemies that can attack, or else ends the turn. */
export function answer(context: ActionContext, attackers = activeHero(context.game).foes): void {
  const { game, report } = context
  if (game.outcome !== 'playing') return
  for (const [place, enemy] of attackers.entries()) {
    if (enemyWeapon(game.station.enemies[enemy], distanceTo(game, enemy))) {
      game.attackers = attackers.slice(place)
      game.phase = 'enemy-attack'
      return
    }
    report?.({ kind: 'out-of-reach', hero: game.hero, enemy })
  }
  game.attackers = NONE
  game.phase = 'choose'
  do {
    game.hero = (game.hero + 1) % game.heroes.length
    if (game.hero === 0) game.round++
  } while (activeHero(game).aboard)
  report?.({ kind: 'turn', round: game.round, hero: game.hero })
}
