// Where the Heroes can get to, with all the luck that they could have.
import { Earliest, type Fact } from '../../../base/earliest'
import type { Game } from '../engine/game'
import { NOWHERE, type Station } from '../engine/station'
import { chanceOf, diceFor } from '../model/numbers'

interface Supposing {
  /** Enemies are in the way until there is a weapon, or a computer to shut them down. */
  guarded?: boolean
  hangarShut?: boolean
  /** Where the Heroes are and what is open, if not as at the start. */
  game?: Game
}

/**
 * Each figure is a stage: how many rolls that a wounded Hero cannot make must come one after
 * another first. It is Infinity for what no one can get to.
 */
export interface Reach {
  spaces: number[]
  /** When each link can be walked along. */
  links: number[]
  /** The enemies that were met and could not be passed. */
  inTheWay: number[]
  /** The enemies that must fall before anyone boards, and cannot be made to. */
  atShip: number[]
}

export const isBeyondTheWounded = ({ margin }: Station, target: number): boolean =>
  chanceOf(diceFor(1), target + margin) === 0

export function reach(station: Station, { guarded, hangarShut, game }: Supposing = {}): Reach {
  const { board, enemyAt, items, hangarDoor } = station
  const graph = new Earliest()
  const isIn = board.ids.map(() => graph.fact())
  const isOpen = board.startingStates.map((state, link) => {
    if (state !== 'closed') return state === 'open' ? graph.always : graph.never
    return game && !game.layout.isClosed(link) ? graph.always : graph.fact()
  })
  const isGone = station.enemies.map(() => (guarded ? graph.fact() : graph.always))

  const opens = (link: number, cause: Fact) => {
    const staysShut = link === NOWHERE || (hangarShut && link === hangarDoor)
    if (!staysShut && board.startingStates[link] === 'closed') graph.rule(isOpen[link], [cause])
  }
  const rolled = (spaces: number[], target: number) => {
    const stages = isBeyondTheWounded(station, target) ? 1 : 0
    const near = spaces.map((space) => isIn[space])
    return graph.atLeast(1, near, (stage) => stage + stages)
  }
  const heroes = game?.heroes.filter(({ aboard }) => !aboard) ?? [{ space: station.start }]
  for (const { space } of heroes) graph.rule(isIn[space], [])
  opens(hangarDoor, isIn[station.controlRoom])
  for (const { link, ends, target } of station.blastDoors) opens(link, rolled(ends, target))
  for (const computer of station.computers) {
    const hacked = rolled([computer.space], computer.target)
    for (const link of computer.opens) opens(link, hacked)
    for (const enemy of computer.shutsDown) graph.rule(isGone[enemy], [hacked])
  }
  const armed = graph.any(items.flatMap((it) => (it.kind === 'medpac' ? [] : isIn[it.space])))
  for (const gone of isGone) graph.rule(gone, [armed])

  const steps = board.ends.flatMap((ends, from) =>
    ends.flatMap(({ to, link, wrongWay }) => (wrongWay ? [] : { from, to, link })),
  )
  for (const { from, to, link } of steps) {
    const guard = enemyAt[to] === NOWHERE ? [] : [isGone[enemyAt[to]]]
    graph.rule(isIn[to], [isIn[from], isOpen[link], ...guard])
  }
  graph.solve()

  const [spaces, links] = [isIn, isOpen].map((facts) => facts.map((fact) => graph.timeOf(fact)))
  const barred = steps.filter(
    ({ from, to, link }) => spaces[from] + links[link] < Infinity && spaces[to] === Infinity,
  )
  // Opening a door can only add to these.
  const guards = guarded && station.fightAtShip ? station.layout.threats(station.ship) : []
  return {
    spaces,
    links,
    inTheWay: [...new Set(barred.map(({ to }) => enemyAt[to]))],
    atShip: guards.flatMap(({ enemy }) => (graph.timeOf(isGone[enemy]) < Infinity ? [] : enemy)),
  }
}
