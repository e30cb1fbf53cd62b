// Where the Heroes can get to, with all the luck that they could have.
import { error, warning, type Problem } from '../../../level/problem'
import { listedBriefly } from '../../../text'
import { NOWHERE, type Station } from '../engine/station'

interface Supposing {
  /** Enemies are in the way until there is a weapon, or a computer to shut them down. */
  guarded?: boolean
  hangarShut?: boolean
}

interface Reach {
  reached: Set<number>
  /** The links that began closed and could be opened. */
  opened: Set<number>
  /** The enemies that were met and could not be passed. */
  inTheWay: number[]
}

function reach(station: Station, { guarded, hangarShut }: Supposing = {}): Reach {
  const { board, enemyAt, items } = station
  const reached = new Set([station.start])
  const opened = new Set<number>()
  const shutDown = new Set<number>()
  for (;;) {
    if (reached.has(station.controlRoom)) opened.add(station.hangarDoor)
    for (const { link, ends } of station.blastDoors) {
      if (ends.some((end) => reached.has(end))) opened.add(link)
    }
    for (const { opens, shutsDown } of station.computers.filter((it) => reached.has(it.space))) {
      for (const link of opens) opened.add(link)
      for (const enemy of shutsDown) shutDown.add(enemy)
    }
    if (hangarShut) opened.delete(station.hangarDoor)
    const armed = !guarded || items.some((it) => it.kind !== 'medpac' && reached.has(it.space))

    const before = reached.size
    const inTheWay = new Set<number>()
    // A set's loop takes in what is added on the way.
    for (const from of reached) {
      for (const { to, link, wrongWay } of board.ends[from]) {
        if (wrongWay || !isPassable(station, opened, link)) continue
        if (armed || enemyAt[to] === NOWHERE || shutDown.has(enemyAt[to])) reached.add(to)
        else inTheWay.add(enemyAt[to])
      }
    }
    if (reached.size === before) return { reached, opened, inTheWay: [...inTheWay] }
  }
}

function isPassable({ board }: Station, opened: Set<number>, link: number): boolean {
  const state = board.startingStates[link]
  return state === 'open' || (state === 'closed' && opened.has(link))
}

/** For a level whose start, control room and ship are all on the board. */
export function accessProblems(station: Station): Problem[] {
  const { controlRoom, ship, hangarDoor, board } = station
  const free = reach(station)
  if (!free.reached.has(controlRoom)) {
    const message = 'There is no way from the start to the control room.'
    return [error('no-way-to-control-room', message, ['controlRoom'])]
  }
  const leadsOut = waysTo(station, free, ship)
  if (!free.reached.has(ship) || (station.heroes.length < 2 && !leadsOut.has(controlRoom))) {
    const message = 'There is no way from the control room to the ship.'
    return [error('no-way-to-ship', message, ['ship'])]
  }

  const problems = barredByEnemies(station)
  if (hangarDoor !== NOWHERE && reach(station, { hangarShut: true }).reached.has(ship)) {
    const message = 'The ship can be reached without going through the hangar door.'
    problems.push(warning('way-round-hangar-door', message, ['hangarDoor'], {}))
  }
  const about = (code: string, test: (space: number) => boolean, text: (ids: string) => string) => {
    const spaces = [...board.ids.keys()].filter(test)
    if (spaces.length === 0) return
    const sections = spaces.map((space) => board.ids[space])
    const path = ['map', 'sections', spaces[0]]
    problems.push(warning(code, text(listedBriefly(sections)), path, { sections }))
  }
  about(
    'unreachable-section',
    (space) => !free.reached.has(space),
    (ids) => `No Hero can get to ${ids}.`,
  )
  about(
    'no-way-back',
    (space) => free.reached.has(space) && !leadsOut.has(space),
    (ids) => `A Hero who enters ${ids} can never get to the ship.`,
  )
  return problems
}

/** The spaces from which `goal` can be reached. */
function waysTo(station: Station, { opened }: Reach, goal: number): Set<number> {
  const { links } = station.level.map
  const found = new Set([goal])
  for (const space of found) {
    for (const { to, link, wrongWay } of station.board.ends[space]) {
      if ((wrongWay || !links[link].oneWay) && isPassable(station, opened, link)) found.add(to)
    }
  }
  return found
}

function barredByEnemies(station: Station): Problem[] {
  const { reached, inTheWay } = reach(station, { guarded: true })
  const goal = !reached.has(station.controlRoom)
    ? 'control room'
    : !reached.has(station.ship) && 'ship'
  if (!goal) return []
  const names = listedBriefly(inTheWay.map((enemy) => station.enemies[enemy].name))
  const [bars, them] = inTheWay.length > 1 ? ['bar', 'them'] : ['bars', 'it']
  const message = `${names} ${bars} the way to the ${goal}, and there is no weapon to pick up before ${them}.`
  return [error('no-weapon-in-time', message, ['enemies', inTheWay[0]])]
}
