// The systems' names on a screen. They keep a size that can be read however small the map is, so
// each must find room: clear of the systems, of each other and of whatever else is there.
import { extentOf, figuresOf, type MapDrawing } from '../../drawing/map-drawing'
import type { Paint } from '../../drawing/palette'
import type { Note, Screen } from '../../drawing/screen'
import type { Figure } from '../../drawing/shapes'
import { around, centreOf, grown, segmentsOf, type Rect } from '../../map/geometry'
import {
  drawPlate,
  factsOf,
  plateSize,
  shortName,
  tagLines,
  tagsOf,
  titleOf,
  type Lines,
  type Words,
} from './plates'
import { Room } from './room'
import type { Level, System } from './schema'
import { DISC, SIGN_TEXT, type Sign } from './signs'

interface Subject {
  system: System
  disc: Rect
  title: Words[]
  tags: Sign[]
  badges: Words[]
}

/** In pixels: the text that is wanted at 100%, and the least that is worth showing. */
const [TEXT, LEAST_TEXT] = [13, 10]
/** In millimetres: the largest text for each amount of detail. Any larger would bury the lanes. */
const MOST_TEXT = { inFull: 8.5, withTags: 13.5, withSigns: 16 }
/** In pixels: how far a plate may stand out from the printed map, and still be seen when that is fitted. */
const OVERHANG = 18
/** How often those that found no room may choose first, before the words are cut down. */
const TRIES = 6

const signsOf = ({ tags, badges }: Subject): Words[] => [
  ...tags.map((sign) => ({ sign, text: '' })),
  ...badges,
]

/** A name of several words on two lines. */
function folded({ system }: Subject): Lines {
  const words = shortName(system).split(' ')
  const half = Math.ceil(words.length / 2)
  return [words.slice(0, half), words.slice(half)].map((it) =>
    it.length > 0 ? [{ text: it.join(' '), bold: true }] : [],
  )
}

/** Each gives the ways to set out one amount of detail, the best first. */
type Wording = (subject: Subject) => Lines[]
type Style = [wording: Wording, size: number]

const inFull: Wording = ({ system, title, tags, badges }) => [
  [[...title, ...badges], factsOf(system), ...tagLines(tags)],
]
const withTags: Wording = ({ title, tags, badges }) => [
  [[...title, ...badges], ...tagLines(tags)],
  [title, ...tags.flatMap((it) => tagLines([it])), badges],
]
const withSigns: Wording = (it) => [
  [[...it.title, ...signsOf(it)]],
  [it.title, signsOf(it)],
  [...folded(it), signsOf(it)],
]
const lastResort: Wording = (it) => {
  const letter = { text: it.system.id, bold: true }
  return [...withSigns(it), [[letter, ...signsOf(it)]], [[letter, ...it.badges]], [[letter]]]
}

function subjectsOf(level: Level, { badges = [], hasLetters = true }: Screen): Subject[] {
  const bySystem = new Map(badges.map((it) => [it.section, it]))
  return level.map.sections.map((system, at) => ({
    system,
    disc: around(system, system.blockade ? 1.25 * DISC : DISC),
    title: titleOf(system).slice(hasLetters ? 0 : -1),
    tags: tagsOf(level, system),
    badges: [bySystem.get(at) ?? []].flat().map(badgeOf),
  }))
}

const badgeOf = ({ text, paint }: Note): Words => ({ text, badge: paint, bold: true })

/** The wordings and sizes to try, the best first. Large names matter more than words for the tags. */
function stylesOf({ zoom, scale }: Screen): Style[] {
  const least = LEAST_TEXT / zoom
  const most = Math.max(SIGN_TEXT, least, Math.min(MOST_TEXT.withSigns, (TEXT * scale) / zoom))
  const sizes = [1, 0.92, 0.84, 0.76, 0.68].map((it) => most * it).filter((it) => it > least)
  const styled = (wording: Wording, all: number[]) => all.map((it): Style => [wording, it])
  return [
    ...styled(inFull, most <= MOST_TEXT.inFull ? [most] : []),
    ...styled(
      withTags,
      sizes.slice(0, 2).filter((it) => it <= MOST_TEXT.withTags),
    ),
    ...styled(withSigns, [...sizes, least]),
  ]
}

/** One size and one amount of detail for the whole map: the most for which every name has room. */
export function screenCaptions(level: Level, printed: MapDrawing, screen: Screen): Figure[] {
  const { zoom, taken = [], flags = [] } = screen
  // Far enough out, even letters would hide the map.
  if (printed.cards.length === 0 || DISC * zoom < LEAST_TEXT) return []
  const subjects = subjectsOf(level, screen)
  const discs = subjects.map(({ disc }) => disc)
  const room = new Room({
    within: grown(extentOf(figuresOf(printed)), OVERHANG / zoom),
    discs,
    taken: [...taken, ...printed.labels.map(({ bounds }) => bounds)],
    lanes: printed.links.flatMap((link) => segmentsOf(link?.path ?? [])),
  })

  function place(disc: Rect, ways: Lines[], size: number, stroke: Paint = 'rule') {
    for (const way of ways) {
      const lines = way.filter(({ length }) => length > 0)
      const area = room.claim(disc, plateSize(lines, size), size)
      if (area) return drawPlate(lines, centreOf(area), size, stroke)
    }
    return undefined
  }

  const placeFlags = (size: number) =>
    flags.flatMap(
      ({ section, text, paint }) =>
        place(discs[section], [[[{ text, fill: paint, bold: true }]]], size, paint) ?? [],
    )

  for (const [wording, size] of stylesOf(screen)) {
    let order = subjects
    for (let tries = 0; tries < TRIES; tries++) {
      const plates: Figure[] = []
      const crowded = order.find((subject) => {
        const plate = place(subject.disc, wording(subject), size)
        if (plate) plates.push(plate)
        return !plate
      })
      if (!crowded) return [...plates, ...placeFlags(size)]
      room.clear()
      if (crowded === order[0]) break
      order = [crowded, ...order.filter((it) => it !== crowded)]
    }
  }
  const least = LEAST_TEXT / zoom
  const plates = subjects.flatMap((it) => place(it.disc, lastResort(it), least) ?? [])
  return [...plates, ...placeFlags(least)]
}
