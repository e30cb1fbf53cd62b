import { clipped, quoted } from '../base/text'
import { blocker, error, removing, repeats, setting, type Problem } from '../format/problem'
import type { Reference } from '../format/references'
import { freeLetters, linkKey } from './letters'
import { pictureOf } from './props'
import { faultOf, hallSections, isHall } from './rooms'
import type { LevelMap } from './schema'
import { usersOf } from './twins'

/** Mistakes in a map that are mistakes under any ruleset. `references` are all those of its level. */
export function mapErrors(
  { sections, links }: LevelMap,
  references: readonly Reference[],
): Problem[] {
  const problems: Problem[] = []
  const ids = sections.map(({ id }) => id)
  const twins = repeats(ids)
  const [free] = freeLetters(ids, 1)
  const shared = twins.map((index) => ids[index])
  const users = usersOf(shared, references)
  for (const index of twins) {
    const [id, path] = [ids[index], ['map', 'sections', index]]
    const fix = setting(`Reletter one as ${free}`, [...path, 'id'], free)
    const doubt = users.get(id) ? ` Either could be meant in: ${users.get(id)}.` : ''
    const message = `Two sections have the letter ${id}.${doubt}`
    problems.push(blocker('duplicate-section', message, path, fix))
  }
  for (const index of repeats(links.map(({ between }) => linkKey(between)))) {
    const path = ['map', 'links', index]
    const message = `There are two links ${linkKey(links[index].between)}.`
    problems.push(blocker('duplicate-link', message, path, removing('Remove the second', path)))
  }
  links.forEach(({ between: [a, b] }, index) => {
    if (a !== b) return
    const path = ['map', 'links', index]
    const fix = removing('Remove the link', path)
    problems.push(blocker('self-link', `A link joins ${a} to itself.`, path, fix))
  })
  sections.forEach(({ id, beams = [] }, index) =>
    beams.forEach((beam, entry) => {
      const path = ['map', 'sections', index, 'beams', entry]
      const rest = beam.filter((other) => other !== id)
      const fix =
        rest.length > 0 ? setting(`Take ${id} out`, path, rest) : removing('Remove the entry', path)
      if (beam.includes(id)) {
        problems.push(blocker('self-beam', `The beam box of ${id} holds ${id} itself.`, path, fix))
      } else if (beam.length === 0) {
        problems.push(error('empty-list', `An entry in the beam box of ${id} is empty.`, path, fix))
      }
    }),
  )
  return problems
}

/** Rooms are only for show, so none of these stops a game. `word` is the game's for a section. */
export function roomErrors({ rooms = [], sections }: LevelMap, word: string): Problem[] {
  const ids = new Set(sections.map(({ id }) => id))
  const lastHall = new Map(rooms.flatMap((it, at) => hallSections(it).map((id) => [id, at])))
  return rooms.flatMap((room, index) => {
    const [path, name, members] = [['map', 'rooms', index], `Room ${index + 1}`, hallSections(room)]
    const [fault, removal] = [faultOf(room), removing('Remove the room', path)]
    if (fault)
      return error(
        'bad-room',
        `The outline of room ${index + 1} ${fault}, so it is not drawn.`,
        path,
        removal,
      )
    if (isHall(room) && members.length === 0)
      return error('bad-room', `${name} has neither ${word}s nor corners.`, path, removal)
    if (!isHall(room) && room.sections) {
      const message = `${name} has both corners and a list of ${word}s. Only the corners count.`
      return error('bad-room', message, path, removing('Remove the list', [...path, 'sections']))
    }
    return members.flatMap((id, at) => {
      const [place, other] = [[...path, 'sections', at], lastHall.get(id)!]
      const fix = members.length > 1 ? removing(`Take ${clipped(id, 30)} out`, place) : removal
      if (ids.has(id) && other === index) return []
      const message = ids.has(id)
        ? `${id} is in two halls: rooms ${index + 1} and ${other + 1}. Only the later counts.`
        : `${name} names ${quoted(clipped(id, 60))}, but there is no such ${word}.`
      return error('bad-hall', message, place, fix)
    })
  })
}

export const propErrors = (map: LevelMap): Problem[] =>
  (map.props ?? []).flatMap((prop, index) => {
    if (prop.picture === undefined || pictureOf(map, prop)) return []
    const path = ['map', 'props', index]
    const message = `Prop ${index + 1} shows ${quoted(clipped(prop.picture, 60))}, but the map has no such picture.`
    return error('missing-picture', message, path, removing('Remove the prop', path))
  })
