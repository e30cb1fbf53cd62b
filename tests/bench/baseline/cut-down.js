// Cargo Bay cut down to moving, rifles and snipers, as a boardgame.io game.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { RandomBot, Simulate } = require('boardgame.io/ai')
const { InitializeGame } = require('boardgame.io/internal')

function gameOf({ map, heroes, enemies, enemyTypes: [sniper], start, trackers }, seed) {
  const joined = new Map(
    map.sections.map(({ id }) => [
      id,
      map.links.flatMap(({ between: [a, b] }) => (a === id ? b : b === id ? a : [])),
    ]),
  )
  const targets = new Map(
    map.sections.map(({ id, targets = [] }) => [id, [id, ...joined.get(id), ...targets]]),
  )
  const wins = (random, black, red) => random.Number() < black / (black + red)

  function next(G, random) {
    do {
      G.turn = (G.turn + 1) % (2 * heroes.length)
      if (G.turn > 0) continue
      G.round++
      for (const enemy of G.enemies.filter(({ health }) => health > 0)) {
        const hero = G.heroes.find(
          ({ health, at }) => health > 0 && targets.get(enemy.at).includes(at),
        )
        if (hero && !wins(random, hero.vision, sniper.attacks[0].strength)) hero.health -= 2
      }
    } while (
      G.heroes[G.turn % heroes.length].health <= 0 &&
      G.heroes.some(({ health }) => health > 0)
    )
  }

  return {
    seed,
    disableUndo: true,
    setup: () => ({
      round: 1,
      turn: 0,
      heroes: heroes.map(({ health, vision }) => ({ health, vision, at: start[0] })),
      enemies: enemies.map(({ section }) => ({ health: sniper.health, at: section })),
    }),
    moves: {
      pass: ({ G, random }) => next(G, random),
      go({ G, random }, to) {
        G.heroes[G.turn].at = to
        next(G, random)
      },
      shoot({ G, random }, enemy) {
        if (wins(random, G.heroes[G.turn % heroes.length].vision + 1, sniper.reflex))
          G.enemies[enemy].health--
        next(G, random)
      },
    },
    endIf: ({ G }) =>
      G.round > trackers[0].limit ||
      [G.heroes, G.enemies].some((side) => side.every(({ health }) => health <= 0)) ||
      undefined,
    enumerate(G) {
      const { at } = G.heroes[G.turn % heroes.length]
      const choices =
        G.turn < heroes.length
          ? joined.get(at).map((to) => ({ move: 'go', args: [to] }))
          : G.enemies.flatMap((it, enemy) =>
              it.health > 0 && targets.get(at).includes(it.at)
                ? { move: 'shoot', args: [enemy] }
                : [],
            )
      return [{ move: 'pass' }, ...choices]
    },
  }
}

/** Plays one game with boardgame.io's RandomBot, and returns how many decisions that took. */
export async function playBaseline(level, seed) {
  const { enumerate, ...game } = gameOf(level, seed)
  const state = InitializeGame({ game, numPlayers: 1 })
  const result = await Simulate({ game, bots: new RandomBot({ enumerate, seed }), state })
  if (!result.state.ctx.gameover) throw new Error('The baseline game did not finish.')
  return result.state._stateID
}
