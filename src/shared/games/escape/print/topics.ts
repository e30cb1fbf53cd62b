// Everything that the sheet says besides its map.
import { unique } from '../../../base/lists'
import { capitalised, listed } from '../../../base/text'
import {
  bold,
  boxes,
  paragraph,
  plain,
  steps,
  term,
  type Entry,
  type Marker,
  type Topic,
  type Track,
} from '../../../print/content'
import { portraitOf, tagOf } from '../../../print/samples'
import { tokensOf } from '../drawing/map'
import {
  BLASTER_TARGETS,
  DETONATOR_TARGET,
  DETONATOR_WOUNDS,
  FIGHT_RANGE,
  LIVES,
  MEDPAC_TARGET,
  RUN_BONUS,
  SABRE_TARGET,
} from '../model/numbers'
import type { Computer, Enemy, ItemKind, Level } from '../model/schema'

const PLACE = 'a space not yet chosen'

const toTick = (name: string, text: string): Entry => [
  paragraph([bold(name), text], { kind: 'tick' }),
]

const doorText = ([from, to]: readonly string[]) => `between ${from} and ${to}`

export const verbOf = ({ houseRules }: Level): string => (houseRules?.equalHits ? 'reach' : 'beat')

/** Each weapon's numbers, and then anything more that there is to say of it. */
export function targetsEntry(ofBlaster = '', ofSabre = ''): Entry {
  const [near, middle, far] = BLASTER_TARGETS
  return [
    ...term('Blaster:', `${near} at one space, ${middle} at two, ${far} at three.${ofBlaster}`),
    ...term('Sabre:', `${SABRE_TARGET}, at one space only.${ofSabre}`),
  ]
}

export const woundTrack = (boxes: number): Track => ({ kind: 'track', boxes, endsInLoss: true })

export function topicsOf(level: Level): Topic[] {
  const { heroes, enemies, start = PLACE, controlRoom = PLACE, ship = PLACE, hangarDoor } = level
  const tokens = tokensOf(level)
  const peers = [...tokens.values()].map(({ label }) => label)
  const tag = (name: string): Marker => {
    const token = tokens.get(name)!
    return { ...tagOf(token), portrait: portraitOf(token), peers }
  }
  const isParty = heroes.length > 1
  const opens = hangarDoor ? `That opens the hangar door, ${doorText(hangarDoor)}.` : ''
  const boarding = level.houseRules?.fightAtShip
    ? 'Win any fight there to board.'
    : 'No fight starts there.'
  const names = listed(heroes.map(({ name }) => name))
  return [
    {
      heading: 'To win',
      isList: true,
      entries: [
        toTick('Reach the control room,', `on ${controlRoom}. ${opens}`),
        toTick(
          isParty ? 'Get every Hero to the ship,' : 'Reach the ship,',
          `on ${ship}. ${enemies.length > 0 ? boarding : ''}`,
        ),
        plain(`You lose if ${isParty ? 'any' : 'the'} Hero is defeated.`),
      ],
    },
    {
      heading: 'Set-up',
      isList: true,
      isSetUp: true,
      entries: steps(
        [
          isParty ? 'Heroes:' : 'Hero:',
          `${names} ${isParty ? 'start' : 'starts'} on ${start}, unarmed.`,
        ],
        ['Gamemaster:', 'place the pieces, and roll for the enemies.'],
      ),
    },
    {
      heading: 'Each turn',
      isList: true,
      entries: [...movingEntries(level), ...aidEntries(level)],
    },
    { heading: 'Attacks', isList: true, entries: attackEntries(level) },
    { heading: 'Things to try', entries: taskEntries(level) },
    { heading: 'House rules', entries: houseRuleTexts(level).map(plain) },
    {
      heading: 'Notes',
      entries: level.map.sections.flatMap(({ id, note }) =>
        note?.trim() ? [term(`${id}.`, note.trim())] : [],
      ),
    },
    {
      heading: 'Wounds',
      isList: true,
      isSetUp: true,
      entries: heroes.map(({ name }) => [
        { ...paragraph([bold(name)], tag(name)), tally: boxes(LIVES.hero) },
      ]),
    },
    {
      heading: 'Enemies',
      isList: true,
      entries: enemies.map(({ name, space, weapons, boss }) => {
        const arms = weapons.length > 0 ? unique(weapons).join(', ') : 'unarmed'
        const text = `on ${space}: ${boss ? 'boss, ' : ''}${arms}`
        const tally = boxes(boss ? LIVES.boss : LIVES.enemy)
        return [{ ...paragraph([bold(name), text], tag(name)), tally }]
      }),
    },
  ]
}

function attackEntries(level: Level): Entry[] {
  const hasBoth = ({ weapons }: Enemy) => unique(weapons).length > 1
  const choice = level.enemies.some(hasBoth) ? ' Enemies prefer it.' : ''
  return [
    plain(`To hit, ${verbOf(level)} the weapon’s number on two dice, or one if wounded.`),
    targetsEntry(
      ' Three hits defeat a Hero or boss, and two any other enemy.',
      ` A hit defeats at once.${choice}`,
    ),
    term('Or flee:', 'roll one die, and move that far.'),
  ]
}

function movingEntries(level: Level): Entry[] {
  const { enemies, items, droids, blastDoors, computers, houseRules } = level
  const stops = [
    'dead end',
    'goal',
    droids.length > 0 && 'droid',
    blastDoors.length > 0 && 'blast door',
    computers.length > 0 && 'computer',
  ].filter((it) => it !== false)
  const stopping = houseRules?.stopShort ? '' : ` Stop short only at a ${listed(stops, 'or')}.`
  const pickUp = items.length > 0 ? ' Pick up items on the way.' : ''
  const fight = term(
    'A fight starts',
    `if you stop within ${FIGHT_RANGE} spaces of an enemy in view. It goes first if you ran, or if it beats you on two dice.`,
  )
  return [
    term(
      'Walk',
      `one die, or run one die plus ${RUN_BONUS}. Enter no space twice.${stopping}${pickUp}`,
    ),
    ...(enemies.length > 0 ? [fight] : []),
  ]
}

function aidEntries(level: Level): Entry[] {
  const has = (kind: ItemKind) => level.items.some((item) => item.kind === kind)
  const verb = verbOf(level)
  return [
    level.droids.length > 0 &&
      term('Droid:', 'out of a fight, stop within one space to heal fully.'),
    has('medpac') && term('Medpac:', `${verb} ${MEDPAC_TARGET} on one die to heal fully, once.`),
    has('detonator') &&
      term(
        'Detonator:',
        `${verb} ${DETONATOR_TARGET} to deal ${DETONATOR_WOUNDS} wounds to an enemy and those next to it. One throw.`,
      ),
  ].filter((entry) => entry !== false)
}

function taskEntries(level: Level): Entry[] {
  const task = (name: string, where: string, target: number, result = '') =>
    toTick(name, `${where}: ${verbOf(level)} ${target}. ${result}`)
  const tasks = [
    ...level.blastDoors.map(({ link, target }) =>
      task('Hotwire the blast door', doorText(link), target),
    ),
    ...level.droids.flatMap(({ space, repair }) =>
      repair ? [task('Repair the droid', `on ${space}`, repair)] : [],
    ),
    ...level.computers.map((it) =>
      task(`Hack ${it.name}`, `on ${it.space}`, it.target, resultText(it)),
    ),
  ]
  return tasks.length > 0
    ? [plain('Each try takes a turn, and is rolled like an attack.'), ...tasks]
    : []
}

function resultText({ opens = [], shutsDown = [] }: Computer): string {
  const results = [
    ...opens.map((link) => `opens the door ${doorText(link)}`),
    ...(shutsDown.length > 0 ? [`shuts down ${listed(shutsDown)}`] : []),
  ]
  return results.length > 0 ? `${capitalised(listed(results))}.` : ''
}

export function houseRuleTexts({ houseRules }: Level): string[] {
  return [
    ...(houseRules?.equalHits ? ['A roll that equals its target number succeeds.'] : []),
    ...(houseRules?.stopShort ? ['A move may stop short on any space.'] : []),
  ]
}
