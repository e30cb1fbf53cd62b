// Recipes for a locked door.
import { quoted } from '../../../../base/text'
import { append, setField, unlessEmpty } from '../../../../format/edits'
import { linkIndex } from '../../../../map/items'
import { linkKey } from '../../../../map/letters'
import type { Link } from '../../../../map/schema'
import { distancesWithout, linesAcross } from '../../../../map/sight'
import type { Level } from '../../model/schema'
import { nameFor } from '../add'
import { addTask, askWhere, lastOf, type Recipe } from './recipe'

const linkOf = ({ map }: Level, key: string) => map.links[linkIndex(map, key)]

function shut(level: Level, key: string): Level {
  const link = linkOf(level, key)
  const at = ['map', 'links', linkIndex(level.map, key)]
  const crossing = linesAcross(level.map, link).flatMap((it) => (it.crosses ? [it.pair] : []))
  const lines = new Map([...crossing, ...(link.blocksSight ?? [])].map((it) => [linkKey(it), it]))
  const closed = setField(level, [...at, 'state'], 'closed')
  return setField(closed, [...at, 'blocksSight'], unlessEmpty([...lines.values()]))
}

const lock = (label: string, what: string, make: Recipe['make']): Recipe => ({
  label,
  note: `A door that needs a ${what} from elsewhere`,
  on: 'link',
  suits: (level, key) =>
    linkOf(level, key).between.every((id) => level.map.sections.some((it) => it.id === id)),
  ask: (level, key) =>
    askWhere(shut(level, key), `Where is the ${what}?`, ' while the door is shut'),
  make: (level, order) => make(shut(level, order.ids[0]), order),
})

export const consoleLock = lock(
  'Lock with a Console',
  'console',
  (before, { ids: [key], answer: section }) => {
    const level = addTask(before, {
      name: 'Hack the door',
      section,
      attribute: 'intelligence',
      difficulty: 2,
      then: [{ link: linkOf(before, key).between, state: 'open' }],
    })
    return {
      level,
      news: `The task ${quoted(level.tasks.at(-1)!.name)} in ${section} opens the door ${key}. It is on the Mission tab.`,
      path: lastOf(level, 'tasks'),
    }
  },
)

/** The end of a shut door that one comes to first, from there. */
function nearEnd({ map }: Level, link: Link, from: string): string {
  const distance = distancesWithout(map, link)
  const [first, second] = link.between
  return !link.oneWay && distance(from, second) < distance(from, first) ? second : first
}

export const keycardLock = lock(
  'Lock with a Keycard',
  'keycard',
  (before, { ids: [key], answer: section }) => {
    const name = nameFor(before, 'status', 'Keycard')
    const door = nearEnd(before, linkOf(before, key), section)
    const hidden = addTask(append(before, ['statuses'], { name }), {
      name: `Find the ${name.toLowerCase()}`,
      section,
      attribute: 'vision',
      difficulty: 1,
      // A defeated Hero loses every status, so the card must be there to find again.
      when: { not: { status: { name, on: 'heroes' } } },
      repeat: true,
      then: [{ status: name, on: 'self' }],
    })
    const level = addTask(hidden, {
      name: `Swipe the ${name.toLowerCase()}`,
      section: door,
      attribute: 'intelligence',
      difficulty: 1,
      when: { status: { name, on: 'self' } },
      then: [{ link: linkOf(before, key).between, state: 'open' }],
    })
    return {
      level,
      news: `Whoever finds ${name} in ${section} can swipe it in ${door} to open the door ${key}. Both tasks are on the Mission tab.`,
      path: lastOf(hidden, 'tasks'),
    }
  },
)
