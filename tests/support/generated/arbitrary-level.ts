import { TIE_RULES } from '@shared/base/dice/roll'
import { formatOf } from '@shared/games/spaceship47/model/format-2'
import * as schema from '@shared/games/spaceship47/model/schema'
import { ATTACK_KINDS, WEAPON_KINDS } from '@shared/games/spaceship47/model/weapon-kinds'
import { linkKey } from '@shared/map/letters'
import { LINK_STATES } from '@shared/map/schema'
import fc from 'fast-check'
import { anyText, between, eachOf, merged, naming, object, oneOf, someOf } from './arbitrary-parts'
import {
  arbitraryPower,
  arbitraryStatus,
  arbitraryTerrain,
  damageType,
  HASTE,
} from './arbitrary-rules'
import {
  arbitraryCondition,
  arbitraryEvent,
  arbitraryLists,
  arbitraryObjectives,
  arbitraryTactic,
  type Names,
} from './arbitrary-script'
import { ONE_PIXEL } from '../pictures'

const WEAPONS = ['Rifle', 'Blade', 'Lance', 'Fireball']
const TYPES = ['Sniper', 'Blocker']

const BY_SELF = { self: true }
const ON_HIT = { self: true, target: 'creature' } as const

const dice = between(1, 4)
const attribute = oneOf(schema.ATTRIBUTES)
const coordinate = between(-2000, 8000).map((tenths) => tenths / 10)
const point = fc.tuple(coordinate, coordinate)
const named = (name: string) => ({ name: fc.constant(name) })
const firstOf = (names: string[], least: number) =>
  between(least, names.length).map((count) => names.slice(0, count))

/** Names come first, so that everything else can refer to what exists. */
const arbitraryCast = fc
  .shuffledSubarray(['A', 'B', 'C', 'D', 'K', 'Z', 'AA', 'AB'], { minLength: 3 })
  .chain((sections) =>
    fc.record({
      sections: fc.constant(sections),
      links: fc.uniqueArray(fc.shuffledSubarray(sections, { minLength: 2, maxLength: 2 }), {
        selector: linkKey,
        minLength: sections.length - 1,
        maxLength: sections.length + 3,
      }),
      party: firstOf(['Ines', 'Bongo', 'Tovak', 'Unit 9'], 1),
      allies: firstOf(['Scientist', 'Turret'], 0),
      enemies: firstOf(['Foe 1', 'Foe 2', 'Foe 3', 'Foe 4', 'Foe 5'], 1),
      reserves: fc.subarray(['Turret', 'Foe 3', 'Foe 5']),
      tasks: firstOf(['Hack the door', 'Free the pilot'], 0),
      trackers: firstOf(['Alarm', 'Noise'], 0),
      events: firstOf(['Klaxon', 'Breach', 'Ambush', 'Blackout'], 0),
      statuses: firstOf(['Dazed', 'Plated'], 0),
      terrain: firstOf(['Smoke', 'Sparks'], 0),
      powers: fc.subarray([HASTE, 'Jolt']),
      isFormat2: oneOf([false, true, true]),
    }),
  )
  .map(({ statuses, terrain, powers, isFormat2, ...cast }) => ({
    ...cast,
    powers: isFormat2 ? powers : [],
    format2: isFormat2
      ? {
          statuses,
          terrain,
          types: TYPES,
          gifts: [...WEAPONS, ...powers.filter((it) => it !== HASTE)],
        }
      : undefined,
    heroes: [...cast.party, ...cast.allies],
    reserves: cast.reserves.filter((name) => [...cast.allies, ...cast.enemies].includes(name)),
  }))

type Cast = Names & { powers: string[] }

/** A field that only some entries have, since most would otherwise. */
const seldom = (key: string, items: string[] | undefined) =>
  items?.length ? fc.oneof(object({}), object({}), object({ [key]: someOf(items) })) : object({})

function arbitraryMap({ sections, links, format2 }: Names) {
  const section = (id: string) => {
    const others = someOf(sections.filter((other) => other !== id))
    return object(
      { id: fc.constant(id), x: coordinate, y: coordinate, spaces: between(1, 4) },
      {
        name: anyText,
        columns: between(1, 4),
        targets: others,
        beams: fc.array(others, { maxLength: 2 }),
        note: anyText,
      },
    )
  }
  const line = fc.shuffledSubarray(sections, { minLength: 2, maxLength: 2 })
  const link = (pair: string[]) =>
    object(
      { between: fc.constant(pair) },
      {
        physique: dice,
        label: anyText,
        state: oneOf(['open', 'open', 'open', ...LINK_STATES]),
        oneWay: oneOf([false, false, true]),
        via: fc.array(point, { maxLength: 2 }),
        ...(format2 && { blocksSight: fc.array(line, { minLength: 1, maxLength: 2 }) }),
      },
    ).chain((it) =>
      // Most links are plain, so that enemies can get about.
      oneOf([it, { between: pair }]),
    )
  return object(
    { sections: eachOf(sections, section), links: fc.tuple(...links.map(link)) },
    {
      walls: fc.array(fc.array(point, { minLength: 2, maxLength: 4 }), { maxLength: 2 }),
      openings: fc.array(
        object({ kind: oneOf(['door', 'window']), ends: fc.tuple(point, point) }),
        { maxLength: 2 },
      ),
      labels: fc.array(object({ text: anyText, x: coordinate, y: coordinate }), { maxLength: 2 }),
      background: object(
        { image: fc.constant(ONE_PIXEL), x: coordinate, y: coordinate, width: between(10, 600) },
        { opacity: oneOf([0.25, 1]) },
      ),
    },
  )
}

const arbitraryWeapon = (name: string, names: Names) =>
  merged(
    object(
      {
        ...named(name),
        kind: fc.constant(WEAPON_KINDS[WEAPONS.indexOf(name)]),
        attribute,
        damage: between(1, 3),
      },
      {
        against: oneOf(schema.DEFENCES),
        critical: between(1, 5),
        uses: between(1, 3),
        blast: oneOf(schema.BLASTS),
        ...(names.format2 && { damageType }),
      },
    ),
    arbitraryLists(names, { onHit: ON_HIT, onUse: BY_SELF }),
  )

const arbitraryHero = (name: string, cast: Cast, more = {}) =>
  merged(
    object(
      {
        ...named(name),
        physique: dice,
        vision: dice,
        intelligence: dice,
        health: between(2, 9),
        ...more,
      },
      {
        species: oneOf(['Human', 'Chimpanzee', 'Robot']),
        profession: oneOf(['Scout', 'Doctor']),
        abilities: fc.subarray([...schema.ABILITIES]),
        weapons: someOf(WEAPONS, 4),
        ...naming(cast.powers, (powers) => ({ powers: someOf(powers) })),
      },
    ),
    seldom('statuses', cast.format2?.statuses),
  )

function arbitraryEnemyType(name: string, names: Names) {
  const attack = (name: string) =>
    merged(
      object(
        {
          ...named(name),
          kind: oneOf(ATTACK_KINDS),
          strength: dice,
          against: attribute,
          damage: between(1, 2),
        },
        { ...(names.format2 && { damageType }) },
      ),
      arbitraryLists(names, { onHit: ON_HIT }),
    )
  return oneOf([['Shot'], ['Shot', 'Claw'], []]).chain((attacks) =>
    merged(
      object(
        {
          ...named(name),
          health: between(1, 5),
          fortitude: dice,
          reflex: dice,
          will: dice,
          ...naming(attacks, () => ({ attacks: eachOf(attacks, attack) })),
        },
        {
          healthPerHero: between(0, 2),
          agile: fc.boolean(),
          note: anyText,
          tactics: fc.array(arbitraryTactic(names, attacks), { maxLength: 3 }),
        },
      ),
      seldom('statuses', names.format2?.statuses),
    ),
  )
}

/** Enlarges sections until everyone who starts on the map fits. */
function withRoom(level: schema.Level): schema.Level {
  const placed = [...level.allies, ...level.enemies].filter(({ reserve }) => !reserve)
  const sections = level.map.sections.map((section) => {
    const { id, spaces } = section
    const party = level.start.includes(id) ? Math.ceil(level.heroes.length / level.start.length) : 0
    const others = placed.filter((creature) => creature.section === id).length
    return { ...section, spaces: Math.max(spaces, party + others) }
  })
  return { ...level, map: { ...level.map, sections } }
}

/** Small levels that any party can play. Together they use every field, and a third are of format 1. */
export const arbitraryLevel: fc.Arbitrary<schema.Level> = arbitraryCast
  .chain((cast) => {
    const section = oneOf(cast.sections)
    const placed = (name: string) => ({
      section,
      ...(cast.reserves.includes(name) && { reserve: fc.constant(true) }),
    })
    return object(
      {
        format: fc.constant(1),
        ruleset: fc.constant(schema.RULESET),
        title: anyText,
        map: arbitraryMap(cast),
        start: someOf(cast.sections, 2),
        weapons: eachOf(WEAPONS, (name) => arbitraryWeapon(name, cast)),
        ...naming(cast.format2?.statuses, (all) => ({ statuses: eachOf(all, arbitraryStatus) })),
        ...naming(cast.format2?.terrain, (all) => ({
          terrain: eachOf(all, (name) => arbitraryTerrain(name, cast.sections)),
        })),
        ...naming(cast.powers, (all) => ({
          powers: eachOf(all, (it) => arbitraryPower(it, cast)),
        })),
        heroes: eachOf(cast.party, (name) => arbitraryHero(name, cast)),
        allies: eachOf(cast.allies, (name) => arbitraryHero(name, cast, placed(name))),
        enemyTypes: eachOf(TYPES, (name) => arbitraryEnemyType(name, cast)),
        enemies: eachOf(cast.enemies, (name) =>
          object(
            { ...named(name), type: oneOf(TYPES), ...placed(name) },
            {
              minHeroes: oneOf([1, 1, 1, 2, 3]),
              ...(cast.format2 && { route: someOf(cast.sections) }),
            },
          ),
        ),
        tasks: eachOf(cast.tasks, (name) =>
          merged(
            object(
              { ...named(name), section, attribute, difficulty: dice },
              {
                when: arbitraryCondition(cast, BY_SELF),
                ...(cast.format2 && { repeat: fc.boolean() }),
              },
            ),
            arbitraryLists(cast, { then: BY_SELF, onFailure: BY_SELF }),
          ),
        ),
        objectives: arbitraryObjectives(cast),
        trackers: eachOf(cast.trackers, (name) =>
          object(named(name), {
            limit: between(5, 20),
            perRound: between(0, 2),
            perFailedTask: between(0, 2),
          }),
        ),
        events: eachOf(cast.events, (name) => arbitraryEvent(cast, name)),
      },
      {
        briefing: anyText,
        houseRules: object(
          {},
          {
            ties: oneOf(TIE_RULES),
            dieSides: oneOf([12, 2, 6, 100]),
            criticalDie: fc.boolean(),
            scoutRolls: fc.boolean(),
          },
        ),
      },
    )
  })
  .map((level) => withRoom(schema.levelSchema.parse(level)))
  .map((level) => ({ ...level, format: formatOf(level) }))
