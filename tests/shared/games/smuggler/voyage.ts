// A small galaxy, and a game in it that is played one action at a time with the dice that a test gives.
import { decisionOf, phaseOf } from '@shared/games/smuggler/engine/game'
import { compile, positionOf, RULES, startGame } from '@shared/games/smuggler/engine/play'
import { carriedSchema } from '@shared/games/smuggler/model/game-schema'
import { levelSchema } from '@shared/games/smuggler/model/schema'
import { standardTables } from '@shared/games/smuggler/model/standard-tables'

// F – B – M – P – W      M is Metropolitan, S Settled, C Crime and W Wilderness.
//       / |   |          B is an asteroid belt, and H black holes.
// K – H   Q – S – C
const SYSTEMS = {
  P: { repairs: 2 },
  M: { types: ['metropolitan'] },
  S: { types: ['settled'] },
  C: { types: ['crime'] },
  W: { types: ['wilderness'] },
  Q: {},
  B: { hazard: 'asteroid-belt' },
  F: {},
  H: { hazard: 'black-holes' },
  K: {},
}
const LANES = ['MP', 'PW', 'PS', 'MQ', 'QS', 'SC', 'MB', 'BF', 'MH', 'HK']

export const galaxy = ({ tables = {}, blockade = '', ...more } = {}) =>
  levelSchema.parse({
    format: 1,
    ruleset: 'smuggler',
    title: 'Test',
    days: 20,
    goal: { credits: 1_000_000 },
    map: {
      sections: Object.entries(SYSTEMS).map(([id, system], index) => ({
        id,
        x: 80 * index,
        y: 0,
        ...system,
        ...(id === blockade && { blockade: true }),
      })),
      links: LANES.map((lane) => ({ between: [...lane] })),
    },
    tables: { ...standardTables(), ...tables },
    ...more,
  })

export const hand = (name, skills = {}, more = {}) => ({ name, wage: 0, skills, ...more })

/** A table that takes no roll. */
export const always = (...effects) => ({ rows: [{ name: 'Always', effects }] })

export const dice = (total) => (total <= 7 ? [1, total - 1] : [total - 6, 6])

export class Voyage {
  game
  /** Of the last roll. */
  thrown

  constructor(level, carried?) {
    this.game = startGame(compile(level, carried), 1)
  }

  get now() {
    return positionOf(this.game)
  }

  /** The table or kind of the roll that is due, or else the decision. */
  get next() {
    const decision = decisionOf(this.game)
    if (decision?.at !== 'roll') return phaseOf(this.game)
    return decision.roll.for === 'table' ? decision.roll.table : decision.roll.for
  }

  get modifier() {
    return this.thrown.modifiers.reduce((sum, { amount }) => sum + amount, 0)
  }

  get offer() {
    const decision = decisionOf(this.game)
    return decision?.at === 'offer' ? decision.lot : undefined
  }

  do(what, fields = {}, total?) {
    const game = RULES.copy(this.game)
    const action = { do: what, ...fields, ...(total && { rolls: dice(total) }) }
    RULES.perform(game, action, ({ roll }) => (this.thrown = roll ?? this.thrown))
    this.game = game
    return this
  }

  roll(...totals) {
    for (const total of totals) this.do('roll', {}, total)
    return this
  }

  die(...faces) {
    for (const face of faces) this.do('roll', { rolls: [face] })
    return this
  }

  /** Rolls what it takes to pick that component or system. */
  pick(name) {
    const { what, among } = decisionOf(this.game).roll
    const { components, map } = this.game.scenario.level
    const place = among.findIndex(
      (it) => (what === 'component' ? components[it].name : map.sections[it].id) === name,
    )
    const faces = [1 + Math.floor(place / 6), 1 + (place % 6)]
    return this.do('roll', { rolls: among.length > 6 ? faces : faces.slice(1) })
  }

  /** Rolls no encounter and no Entanglement, for as long as those are due. */
  quietly() {
    while (/Encounter|Entanglement/.test(this.next)) {
      this.roll(/Entanglement/.test(this.next) ? 2 : this.next.startsWith('wild') ? 6 : 7)
      if (this.next === 'luck') this.do('keep')
    }
    return this
  }

  work(activity?) {
    return this.do('work', { activity }).quietly()
  }

  pay() {
    return this.quietly().do('pay')
  }

  fly(system, via?) {
    return this.do('fly', { system, via }).quietly()
  }
}

/** A captain at P with 5,000 credits and a sound ship, on the first morning. */
export const voyage = ({ level = {}, ...captain } = {}) =>
  new Voyage(galaxy(level), carriedSchema.parse({ location: 'P', credits: 5000, ...captain }))

export const CAPTAIN = { who: ['Captain'] }
