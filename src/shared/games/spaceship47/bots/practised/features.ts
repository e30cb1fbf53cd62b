// What the practised bot notices about a position. It is told what is where, and never what is good.
import { hashOf } from '../../../../base/text'
import { OFF_MAP, type Game, type Mission } from '../../engine/game'
import { countOf, hasTerrain, typeOf } from '../../engine/position'
import { reaches } from '../../model/weapon-kinds'

/** A feature's code is the sum of its parts' codes. Those come from names, so they outlast an edit. */
function codeOf(name: string): number {
  const hash = Math.imul(hashOf(name), 0x85ebca6b)
  return (hash ^ (hash >>> 15)) & 0xfffff
}

const codesOf = (role: string, names: readonly string[]) =>
  Int32Array.from(names, (name) => codeOf(`${role} ${name}`))

const namesOf = (list: readonly { name: string }[]) => list.map(({ name }) => name)

const ALWAYS = codeOf('always')
const ROUND = codeOf('round')
const STAGE = codeOf('stage')
const COUNT = codeOf('count')
const HERO = codeOf('hero')
const HEALTH = codeOf('health')
const PARTY_HEALTH = codeOf('party health')
const ENEMIES = codeOf('enemies')
const ENEMY_HEALTH = codeOf('enemy health')
const WOUNDS = codeOf('wounds')
const DEFEATED = codeOf('defeated')
const FACING = codeOf('facing')
const TARGET = codeOf('target')
const HAS_TARGET = codeOf('has target')
const THREAT = codeOf('threat')

/** Only the latest of a long story's milestones are paired with each Hero's place. */
const MOST_MILESTONES = 12
/** With no more Heroes than this, whole positions come up often enough to be worth knowing. */
const SMALL_PARTY = 2
/** Any more in one position are not noticed. */
const MOST_FEATURES = 2 ** 15

/** Lists the features of one part of a position at a time: the world, the party, or one Hero. */
export class Features {
  readonly codes = new Int32Array(MOST_FEATURES)
  /** How much there is of each. */
  readonly amounts = new Float32Array(MOST_FEATURES)
  count = 0
  private readonly creature: Int32Array
  private readonly type: Int32Array
  /** A section as a Hero's, and as an enemy's. */
  private readonly here: Int32Array
  private readonly there: Int32Array
  private readonly task: Int32Array
  private readonly event: Int32Array
  private readonly objective: Int32Array
  private readonly tracker: Int32Array
  private readonly card: Int32Array
  private readonly status: Int32Array
  private readonly terrain: Int32Array
  /** The tasks done, events fired and enemies dealt with. Together they are the stage. */
  private readonly milestones: number[] = []
  private milestoneCount = 0
  private stage = 0

  constructor(private readonly mission: Mission) {
    const { level, board, creatures, heroes } = mission
    this.creature = codesOf('creature', namesOf(creatures))
    this.type = codesOf('type', namesOf(level.enemyTypes))
    this.here = codesOf('here', board.ids)
    this.there = codesOf('there', board.ids)
    this.task = codesOf('task', namesOf(level.tasks))
    this.event = codesOf('event', Object.keys(level.events))
    this.objective = codesOf('objective', Object.keys(level.objectives))
    this.tracker = codesOf('tracker', namesOf(level.trackers))
    this.status = codesOf('status', namesOf(mission.statuses))
    this.terrain = codesOf('terrain', namesOf(mission.terrain))
    const cards = heroes.flatMap(({ card, weapons, powers }) =>
      [...weapons, ...powers.map((it) => it.card)].map(({ name }) => `${card.name} ${name}`),
    )
    this.card = codesOf('card', cards)
  }

  /** Comes before the parts of a position are listed. */
  readStage(game: Game): number {
    const { milestones, mission } = this
    const { done, fired } = game
    let count = 0
    for (let at = 0; at < done.length; at++) if (done[at]) milestones[count++] = this.task[at]
    for (let at = 0; at < fired.length; at++) if (fired[at]) milestones[count++] = this.event[at]
    for (let at = 0; at < this.objective.length; at++) {
      if (mission.level.objectives[at].kind === 'defeat' && mission.objectives[at](game))
        milestones[count++] = this.objective[at]
    }
    this.milestoneCount = count
    this.stage = STAGE
    for (let at = 0; at < count; at++) this.stage += milestones[at]
    return this.stage
  }

  /** All that has nothing to do with where the Heroes are, or their health. */
  listWorld(game: Game): void {
    const { stage } = this
    const { trackers, left } = game
    const time = ROUND * game.round
    this.add(ALWAYS, 2)
    this.add(time)
    this.add(stage)
    this.add(stage + time)
    for (let at = 0; at < this.milestoneCount; at++) {
      this.add(this.milestones[at])
      this.add(this.milestones[at] + time)
    }
    for (let at = 0; at < trackers.length; at++) {
      const reading = this.tracker[at] + COUNT * (trackers[at] + 1)
      this.add(this.tracker[at], amountOf(trackers[at] / 4))
      this.add(reading)
      this.add(reading + stage)
    }
    for (let at = 0; at < left.length; at++) {
      if (left[at] <= 0 || left[at] === Infinity) continue
      this.add(this.card[at], amountOf(left[at]))
      this.add(this.card[at] + stage)
    }
    this.addEnemies(game, time)
    if (this.mission.usesFormat2) this.addConditions(game)
  }

  /** The Heroes taken together, and with all else. */
  listParty(game: Game): void {
    const { section, health } = game
    let total = 0
    for (let hero = 0; hero < this.mission.heroCount; hero++) {
      total += health[hero]
      for (let other = 0; other < hero && section[hero] !== OFF_MAP; other++)
        if (section[other] !== OFF_MAP)
          this.add(this.here[section[hero]] + this.here[section[other]])
    }
    this.add(PARTY_HEALTH, amountOf(total / 4))
    if (this.mission.heroCount <= SMALL_PARTY) this.addWhole(game)
  }

  /** `mayAttack` is whether the Hero has an action to come, before the enemies'. */
  listHero(game: Game, hero: number, mayAttack: boolean): void {
    const { stage, milestoneCount } = this
    const [who, section] = [this.creature[hero], game.section[hero]]
    const health = HEALTH * (game.health[hero] + 1)
    this.add(health)
    this.add(health + who)
    if (section === OFF_MAP) return
    const [here, time] = [this.here[section], ROUND * game.round]
    this.add(here + who)
    this.add(here + stage)
    this.add(here + stage + who)
    this.add(here + time)
    this.add(here + time + who)
    for (let at = Math.max(0, milestoneCount - MOST_MILESTONES); at < milestoneCount; at++)
      this.add(here + who + this.milestones[at])
    for (let terrain = 0; terrain < this.terrain.length; terrain++)
      if (hasTerrain(game, terrain, section)) this.add(this.terrain[terrain] + HERO)
    this.addFacing(game, hero, mayAttack)
  }

  /** Where every Hero is; then where every enemy is too; then also everyone's health. */
  private addWhole({ section, health, round }: Game): void {
    let places = this.stage + ROUND * round
    let healths = 0
    for (let creature = 0; creature < section.length; creature++) {
      if (creature === this.mission.heroCount) this.add(places, 1.5)
      if (section[creature] === OFF_MAP) continue
      places ^= Math.imul(this.here[section[creature]], this.creature[creature]) >> 8
      healths += this.creature[creature] * health[creature]
    }
    this.add(places + ENEMIES, 2)
    this.add(places + healths, 3)
  }

  private addEnemies({ section, health }: Game, time: number): void {
    const { creatures, heroCount } = this.mission
    let [standing, total] = [0, 0]
    for (let enemy = heroCount; enemy < section.length; enemy++) {
      const who = this.creature[enemy]
      const wounds = creatures[enemy].health - health[enemy]
      if (health[enemy] === 0) this.add(who + DEFEATED)
      if (section[enemy] === OFF_MAP) continue
      standing++
      total += health[enemy]
      this.add(who + this.there[section[enemy]])
      if (wounds === 0) continue
      const amount = (1.5 * wounds) / creatures[enemy].health
      this.add(who, amount)
      this.add(who + time, amount)
      this.add(who + WOUNDS * wounds)
    }
    this.add(ENEMIES, amountOf(standing / 2))
    this.add(ENEMY_HEALTH, amountOf(total / 4))
  }

  /** Statuses, terrain, and what an enemy has become. */
  private addConditions(game: Game): void {
    const { section, type } = game
    const { creatures, heroCount } = this.mission
    for (let creature = 0; creature < section.length; creature++) {
      const who = this.creature[creature]
      const isEnemy = creature >= heroCount
      if (isEnemy && section[creature] === OFF_MAP) continue
      if (isEnemy && type[creature] !== creatures[creature].type)
        this.add(who + this.type[type[creature]])
      if (!isEnemy && game.extra[creature] > 0) this.add(who + COUNT, game.extra[creature])
      for (let status = 0; status < this.status.length; status++) {
        const count = countOf(game, creature, status)
        if (count === 0) continue
        this.add(this.status[status] + who)
        this.add(this.status[status] + (isEnemy ? ENEMIES : HERO), amountOf(count))
      }
      for (let terrain = 0; isEnemy && terrain < this.terrain.length; terrain++)
        if (hasTerrain(game, terrain, section[creature])) this.add(this.terrain[terrain] + ENEMIES)
    }
    for (let terrain = 0; terrain < this.terrain.length; terrain++) {
      let count = 0
      for (let at = 0; at < this.here.length; at++) {
        if (!hasTerrain(game, terrain, at)) continue
        count++
        this.add(this.terrain[terrain] + this.here[at])
      }
      this.add(this.terrain[terrain], amountOf(count / 2))
    }
    for (let event = 0; event < game.due.length; event++)
      if (game.due[event] > game.roundsSurvived)
        this.add(this.event[event] + COUNT * (game.due[event] - game.roundsSurvived))
  }

  /** How a Hero stands to each enemy: how far, who sees whom, and how much damage may be coming. */
  private addFacing(game: Game, hero: number, mayAttack: boolean): void {
    const { section, health, routes } = game
    const [who, at] = [this.creature[hero], section[hero]]
    const [inSight, distances] = [routes.targetFlags(at), routes.distances(at, 'joined')]
    let threat = 0
    let hasTarget = 0
    for (let enemy = this.mission.heroCount; enemy < section.length; enemy++) {
      const from = section[enemy]
      if (from === OFF_MAP) continue
      const type = this.type[game.type[enemy]]
      const [sees, isSeen] = [inSight[from], routes.targetFlags(from)[at]]
      const distance = Math.min(distances[from], 4)
      this.add(this.here[at] + this.there[from] + type)
      if (distance > 2 && !sees && !isSeen) continue
      this.add(FACING * (distance * 4 + isSeen * 2 + sees + 1) + who + type)
      if (sees && mayAttack) this.add(TARGET * health[enemy] + type + (distance === 0 ? who : 0))
      const { attack, reach } = typeOf(game, enemy).tactics[0]
      if (attack && (distance <= 1 || reaches(routes, reach!, from, at))) threat += attack.damage
      hasTarget |= sees
    }
    if (hasTarget) this.add(HAS_TARGET + who)
    if (threat === 0) return
    this.add(THREAT * Math.min(threat, 5) + HEALTH * health[hero])
    this.add(THREAT + who, amountOf(threat / 2))
  }

  private add(code: number, amount = 1): void {
    if (this.count === MOST_FEATURES) return
    this.codes[this.count] = code
    this.amounts[this.count++] = amount
  }
}

/** A level's figures can run to hundreds, and one feature must not swamp the rest. */
const amountOf = (amount: number): number => (amount <= 4 ? amount : 2 * Math.sqrt(amount))
