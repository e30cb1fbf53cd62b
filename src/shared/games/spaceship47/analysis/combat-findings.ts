// Findings about who hurts whom, and with what.
import { sum } from '../../../base/lists'
import { amountText, capitalised, counted, formatCount, listed, percent } from '../../../base/text'
import { outOf, placeOfMost, placesWhere, subject } from '../../../simulation/finder'
import { creaturePath } from '../edits/creatures'
import { changesIn } from '../model/effect-kinds'
import type { Level } from '../model/schema'
import { scriptsOf } from '../model/scripts'
import type { Finder } from './tally'

const damageEvidence = (amount: number, total: number, games: number) =>
  `${formatCount(amount)} of ${formatCount(total)} damage, or ${amountText(amount / games)} a game.`

const worstEnemy: Finder = ({ level, creatures, heroCount }, { dealt, taken, games }) => {
  const byEnemy = dealt.slice(heroCount)
  const total = sum(taken.slice(0, heroCount))
  const worst = placeOfMost(byEnemy)
  const share = byEnemy[worst] / total
  // Half as much again as an even share stands out.
  if (!(share >= Math.max(0.4, 1.5 / byEnemy.length)) || total < games) return
  const { name } = creatures[heroCount + worst]
  return {
    text: `${name} deals ${percent(share)} of all damage to Heroes.`,
    evidence: damageEvidence(byEnemy[worst], total, games),
    path: creaturePath(level, name),
    weight: 0.4 + share / 2,
    topic: 'damage',
  }
}

/** "Events deal": whatever in the level could hurt a Hero with no creature's hand in it. */
export function hazardsDeal(level: Level): string {
  const hurts = (kind: string) =>
    scriptsOf(level).some(
      ({ source, effects }) =>
        source.kind === kind && changesIn([{ then: effects }], 'damage').length > 0,
    )
  const kinds = Object.entries({
    events: hurts('event'),
    tasks: hurts('task'),
    statuses: level.statuses?.some(({ damage }) => damage),
    terrain: level.terrain?.some(({ damage }) => damage),
  }).flatMap(([kind, can]) => (can ? kind : []))
  const words = listed(kinds)
  return `${capitalised(words)} ${words === 'terrain' ? 'deals' : 'deal'}`
}

const hazards: Finder = ({ heroCount, level }, { hazardDamage, taken, games }) => {
  const total = sum(taken.slice(0, heroCount))
  if (!(hazardDamage / total >= 0.25)) return
  return {
    text: `${hazardsDeal(level)} ${percent(hazardDamage / total)} of all damage to Heroes.`,
    evidence: damageEvidence(hazardDamage, total, games),
    weight: 0.3 + hazardDamage / total / 2,
    topic: 'damage',
  }
}

const idleEnemies: Finder = (
  { level, creatures, enemies, heroCount },
  { attacks, taken, games },
) => {
  // A reserve that was never touched may never have been called.
  const isMet = (enemy: number) => !creatures[enemy].reserve || taken[enemy] > 0
  const names = placesWhere(
    enemies,
    ({ tactics }, at) =>
      attacks[heroCount + at] === 0 &&
      isMet(heroCount + at) &&
      tactics.some((it) => it.attack && it.target !== 'none'),
  ).map((at) => creatures[heroCount + at].name)
  if (names.length === 0) return
  return {
    text: `${subject(names, 'never attacks', 'never attack')}.`,
    evidence: `No attack in ${counted(games, 'game')}.`,
    path: creaturePath(level, names[0]),
    weight: 0.7,
  }
}

const idleEquipment: Finder = ({ level, heroes }, { powerUses, weaponUses, games }) => {
  // Loot is left out, since it may never have been found.
  const carried = new Set(
    heroes.flatMap(({ card: { weapons = [], powers = [] } }) => [...weapons, ...powers]),
  )
  const idleIn = (list: 'weapons' | 'powers', uses: number[]) =>
    (level[list] ?? []).flatMap(({ name }, at) =>
      carried.has(name) && uses[at] === 0 ? { name, path: [list, at] } : [],
    )
  const idle = [...idleIn('weapons', weaponUses), ...idleIn('powers', powerUses)]
  if (idle.length === 0) return
  const names = idle.map(({ name }) => name)
  return {
    text: `${subject(names, 'is', 'are')} carried but never used.`,
    evidence: `No use in ${counted(games, 'game')}.`,
    path: idle[0].path,
    weight: 0.45,
  }
}

const frailestHero: Finder = ({ level, creatures, heroCount }, { defeats, games }) => {
  const falls = defeats.slice(0, heroCount)
  const worst = placeOfMost(falls)
  const others = (sum(falls) - falls[worst]) / (heroCount - 1)
  if (!(falls[worst] >= games / 10 && falls[worst] >= 1.5 * others)) return
  const { name } = creatures[worst]
  return {
    text: `${name} falls most often, in ${percent(falls[worst] / games)} of games.`,
    evidence: `Defeated in ${outOf(falls[worst], games, 'game')}; the others in ${percent(others / games)} on average.`,
    path: creaturePath(level, name),
    weight: 0.35 + (falls[worst] - others) / games,
    topic: 'falls',
  }
}

export const COMBAT_FINDERS = [worstEnemy, hazards, idleEnemies, idleEquipment, frailestHero]
