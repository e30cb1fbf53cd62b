// What a scenario's own page says besides its star map.
import { capitalised, counted, formatCount, listed } from '../../../base/text'
import { bold, paragraph, plain, term, type Entry, type Topic } from '../../../print/content'
import { newCharacter } from '../engine/character'
import type { CrewMember, Level } from '../model/schema'
import { SKILLS } from '../model/terms'
import {
  creditsText,
  goalParts,
  nameOfSystem,
  rewardText,
  signed,
  systemName,
} from '../model/words'

const TICK = { kind: 'tick' } as const
/** The rules allow more days, but no one would tick them. */
const MOST_DAY_BOXES = 120

export function topicsOf(level: Level, withCrew = true): Topic[] {
  const { days, rewards, map } = level
  const boxes = Math.min(days, MOST_DAY_BOXES)
  return [
    {
      heading: 'Goal',
      isList: true,
      entries: [plain(`Meet all of these by the end of day ${days}:`), ...goalEntries(level)],
    },
    { heading: 'Days', entries: [[{ kind: 'track', boxes, endsInLoss: boxes === days }]] },
    {
      heading: 'Rewards',
      isList: true,
      entries: rewards
        .toSorted((a, b) => a.byDay - b.byDay)
        .map((reward) => term(`By day ${reward.byDay}:`, rewardText(reward))),
    },
    { heading: 'Set-up', isSetUp: true, entries: setUpTexts(level).map(plain) },
    ...(withCrew ? [crewTopic(level)] : []),
    {
      heading: 'Notes',
      entries: map.sections.flatMap((it) =>
        it.note?.trim() ? [term(`${systemName(it)}.`, it.note.trim())] : [],
      ),
    },
  ]
}

export const crewTopic = (level: Level): Topic => ({
  heading: 'Crew',
  entries: level.crew.map((it) => term(`${it.name}.`, crewText(level, it))),
})

function goalEntries(level: Level): Entry[] {
  return goalParts(level).map(({ text, index }) => {
    const load = index === undefined ? undefined : level.goal.deliveries![index]
    const terms =
      load &&
      [
        load.kind,
        load.pays && `pays ${formatCount(load.pays)}`,
        load.wanted && `Wanted ${load.wanted}`,
      ].filter(Boolean)
    return [paragraph([bold(capitalised(text)), terms ? `(${terms.join(', ')})` : ''], TICK)]
  })
}

function setUpTexts(level: Level): string[] {
  const { number, sheet, start } = level
  const { systems = [], credits, damaged = [], reallyDamaged = [] } = start
  const points = counted(newCharacter(level).points, 'point')
  const names = systems.map((id) => nameOfSystem(level, id))
  const where = names.length > 0 ? listed(names, 'or') : 'any planet'
  return [
    `A new character has ${points} and ${creditsText(sheet.credits)}, and begins on ${where}.`,
    number > 1 && 'An on-going character keeps everything from the last scenario.',
    !!credits && `Every character is granted ${creditsText(credits)}.`,
    number === 1 && reallyDamaged.length > 0 && `Really Damaged: ${listed(reallyDamaged)}.`,
    number === 1 && damaged.length > 0 && `Damaged: ${listed(damaged)}.`,
  ].filter((text) => text !== false)
}

export function crewText(
  level: Level,
  { home, wage, skills = {}, kind, partner, fugitive }: CrewMember,
): string {
  const able = SKILLS.flatMap((it) =>
    skills[it] ? `${capitalised(it)} ${signed(skills[it])}` : [],
  )
  return [
    able.length > 0 && `${able.join(', ')}.`,
    home !== undefined && `Hired on ${nameOfSystem(level, home)}, for ${formatCount(wage)} a day.`,
    partner && 'May join as a Partner.',
    kind && `A ${kind}: does not fight.`,
    fugitive && 'A fugitive: leaves a Wanted counter behind.',
  ]
    .filter(Boolean)
    .join(' ')
}
