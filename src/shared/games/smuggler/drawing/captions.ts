// The systems' names on a screen. They keep a size that can be read however small the map is, so
// each must find room: clear of the systems, of each other and of whatever else is there.
import { centreOf, grown, type Rect } from '../../../base/geometry'
import {
  extentOf,
  figuresOf,
  type MapDrawing,
  type Note,
  type Screen,
} from '../../../drawing/map-drawing'
import type { Paint } from '../../../drawing/palette'
import type { Figure } from '../../../drawing/shapes'
import type { Level, System } from '../model/schema'
import { discOf, FreeSpace } from './free-space'
import {
  drawPlate,
  factsOf,
  folded,
  plateSize,
  tagLines,
  tagsOf,
  titleOf,
  type Lines,
  type Words,
} from './plates'
import { DISC, SIGN_TEXT, type Sign } from './signs'

interface Caption {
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
const SHRINKING = [1, 0.92, 0.84, 0.76, 0.68, 0.6]
/** How many of the names may say less than the rest, before all of them do. */
const CROWDED_SHARE = 0.1

const signsOf = ({ tags, badges }: Caption): Words[] => [
  ...tags.map((sign) => ({ sign, text: '' })),
  ...badges,
]

/** Each gives the ways to set out one amount of detail, the best first. */
type Wording = (caption: Caption) => Lines[]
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
  [it.title.slice(-1), signsOf(it)],
  [...folded(it.system), signsOf(it)],
]
const asLetter: Wording = (it) => {
  const letter = { text: it.system.id, bold: true }
  return [[[letter, ...signsOf(it)]], [[letter, ...it.badges]], [[letter], it.badges], [[letter]]]
}

function captionsOf(level: Level, { badges = [], hasLetters = true }: Screen): Caption[] {
  const bySystem = new Map(badges.map((it) => [it.section, it]))
  return level.map.sections.map((system, at) => ({
    system,
    disc: discOf(system),
    title: titleOf(system).slice(hasLetters ? 0 : -1),
    tags: tagsOf(level, system),
    badges: [bySystem.get(at) ?? []].flat().map(badgeOf),
  }))
}

const badgeOf = ({ text, paint }: Note): Words => ({ text, badge: paint, bold: true })

/** In millimetres. Whoever enlarges the interface gets no less than the best that 100% gives. */
const leastOf = ({ zoom, scale }: Screen) =>
  scale > 1 ? Math.max(SIGN_TEXT, TEXT / zoom) : LEAST_TEXT / zoom

/** The wordings and sizes to try, the best first. Large names matter more than words for the tags. */
function stylesOf(screen: Screen): Style[] {
  const least = leastOf(screen)
  const wanted = (TEXT * screen.scale) / screen.zoom
  const most = Math.max(SIGN_TEXT, least, Math.min(MOST_TEXT.withSigns, wanted))
  const sizes = [...SHRINKING.map((it) => most * it).filter((it) => it > least), least]
  const styled = (wording: Wording, all: number[]) => all.map((it): Style => [wording, it])
  return [
    ...styled(inFull, most <= MOST_TEXT.inFull ? [most] : []),
    ...styled(
      withTags,
      sizes.slice(0, 2).filter((it) => it <= MOST_TEXT.withTags && it * screen.zoom > LEAST_TEXT),
    ),
    ...styled(withSigns, sizes),
  ]
}

function place(free: FreeSpace, disc: Rect, ways: Lines[], size: number, stroke: Paint = 'rule') {
  for (const way of ways) {
    const lines = way.filter(({ length }) => length > 0)
    const area = free.claim(disc, plateSize(lines, size), size)
    if (area) return drawPlate(lines, centreOf(area), size, stroke)
  }
  return undefined
}

/** Every name in the first style, but for at most `spare` crowded ones, which take a later style. */
function namesIn(free: FreeSpace, captions: Caption[], [style, ...lesser]: Style[], spare: number) {
  const plateOf = (it: Caption, [wording, size]: Style) => place(free, it.disc, wording(it), size)
  return free.arrange(captions, spare, (caption) => {
    const plate = plateOf(caption, style)
    if (plate) return { plate }
    for (const other of lesser) {
      const plate = plateOf(caption, other)
      if (plate) return { plate, isCrowded: true }
    }
    return undefined
  })
}

/** The best style for which nearly every name has room. A crowded name says less by itself. */
export function screenCaptions(level: Level, printed: MapDrawing, screen: Screen): Figure[] {
  const { zoom, taken = [], flags = [] } = screen
  // Far enough out, even letters would hide the map.
  if (printed.cards.length === 0 || DISC * zoom < LEAST_TEXT) return []
  const captions = captionsOf(level, screen)
  const discs = captions.map(({ disc }) => disc)
  const within = grown(extentOf(figuresOf({ ...printed, deck: undefined })), OVERHANG / zoom)
  const bare = new FreeSpace(printed, within, discs)
  const free = taken.length > 0 ? new FreeSpace(printed, within, discs, taken) : bare

  const placeFlags = (size: number) =>
    flags.flatMap(
      ({ section, text, paint }) =>
        place(free, discs[section], [[[{ text, fill: paint, bold: true }]]], size, paint) ?? [],
    )

  const styles = stylesOf(screen)
  const spare = Math.ceil(captions.length * CROWDED_SHARE)
  for (const [at, [, size]] of styles.entries()) {
    // The bare map decides, so that handles and pieces change only the names near them.
    let plates = namesIn(bare, captions, styles.slice(at), spare)
    if (plates && free !== bare) plates = namesIn(free, captions, styles.slice(at), Infinity)
    if (plates) return [...plates, ...placeFlags(size)]
  }
  const least = leastOf(screen)
  const plates = free.arrange(captions, Infinity, (it) => {
    const plate = place(free, it.disc, withSigns(it), least)
    return plate ? { plate } : { plate: place(free, it.disc, asLetter(it), least), isCrowded: true }
  })
  return [...(plates ?? []), ...placeFlags(least)]
}
