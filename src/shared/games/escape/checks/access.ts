// Whether there is a way to the control room and the ship.
import { listedBriefly } from '../../../base/text'
import { error, warning, type Problem } from '../../../format/problem'
import { NOWHERE, type Station } from '../engine/station'
import { reach, type Reach } from './reach'
import { woundTraps } from './wounds'

const gets = ({ spaces }: Reach, space: number) => spaces[space] < Infinity

/** For a level whose start, control room and ship are all on the board. */
export function accessProblems(station: Station): Problem[] {
  const { controlRoom, ship, hangarDoor, board } = station
  const free = reach(station)
  if (!gets(free, controlRoom)) {
    const message = 'There is no way from the start to the control room.'
    return [error('no-way-to-control-room', message, ['controlRoom'])]
  }
  const leadsOut = waysTo(station, free, ship)
  if (!gets(free, ship) || (station.heroes.length < 2 && !leadsOut.has(controlRoom))) {
    const message = 'There is no way from the control room to the ship.'
    return [error('no-way-to-ship', message, ['ship'])]
  }

  const problems = [...barredByEnemies(station), ...woundTraps(station, free)]
  if (hangarDoor !== NOWHERE && gets(reach(station, { hangarShut: true }), ship)) {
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
    (space) => !gets(free, space),
    (ids) => `No Hero can get to ${ids}.`,
  )
  about(
    'no-way-back',
    (space) => gets(free, space) && !leadsOut.has(space),
    (ids) => `A Hero who enters ${ids} can never get to the ship.`,
  )
  return problems
}

/** The spaces from which `goal` can be reached. */
function waysTo(station: Station, free: Reach, goal: number): Set<number> {
  const found = new Set([goal])
  for (const space of found) {
    for (const { to, link, noWayBack } of station.board.ends[space]) {
      if (!noWayBack && free.links[link] < Infinity) found.add(to)
    }
  }
  return found
}

function barredByEnemies(station: Station): Problem[] {
  const found = reach(station, { guarded: true })
  const getsAll = gets(found, station.controlRoom) && gets(found, station.ship)
  const inTheWay = getsAll ? found.atShip : found.inTheWay
  if (inTheWay.length === 0) return []
  const goal = gets(found, station.controlRoom) ? 'ship' : 'control room'
  const names = listedBriefly(inTheWay.map((enemy) => station.enemies[enemy].name))
  const [bars, them] = inTheWay.length > 1 ? ['bar', 'them'] : ['bars', 'it']
  const message = `${names} ${bars} the way to the ${goal}, and there is no weapon to pick up before ${them}.`
  return [error('no-weapon-in-time', message, ['enemies', inTheWay[0]])]
}
