// Findings about who hurts whom, and with what.
import { amountText, counted, formatCount, percent } from '../../../../base/text'
import { outOf, placeOfMost, placesWhere, subject } from '../../../../simulation/finder'
import { sum } from '../../../../simulation/tally'
import { creaturePath } from '../../edits/creatures'
import type { Finder } from './findings'

const damageEvidence = (amount: number, total: number, games: number) =>
  `${formatCount(amount)} of ${formatCount(total)} damage, or ${amountText(amount / games)} a game.`

const worstEnemy: Finder = ({ level, creatures, heroCount }, { dealt, taken, games }) => {
  const byEnemy = dealt.slice(heroCount)
  const total = sum(taken.slice(0, heroCount))
  const worst = placeOfMost(byEnemy)
  const share = byEnemy[worst] / total
  // Half as much again as an even share stands out.
  if (!(share >= 1.5 / byEnemy.length)) return
  const { name } = creatures[heroCount + worst]
  return {
    text: `${name} deals ${percent(share)} of all damage to Heroes.`,
    evidence: damageEvidence(byEnemy[worst], total, games),
    path: creaturePath(level, name),
    weight: 0.4 + share / 2,
  }
}

const hazards: Finder = ({ heroCount }, { hazardDamage, taken, games }) => {
  const total = sum(taken.slice(0, heroCount))
  if (!(hazardDamage / total >= 0.25)) return
  return {
    text: `Events deal ${percent(hazardDamage / total)} of all damage to Heroes.`,
    evidence: damageEvidence(hazardDamage, total, games),
    weight: 0.3 + hazardDamage / total / 2,
  }
}

const idleEnemies: Finder = ({ level, creatures, enemies, heroCount }, { attacks, games }) => {
  const names = placesWhere(
    enemies,
    ({ tactics }, at) =>
      attacks[heroCount + at] === 0 && tactics.some((it) => it.attack && it.target !== 'none'),
  ).map((at) => creatures[heroCount + at].name)
  if (names.length === 0) return
  return {
    text: `${subject(names, 'never attacks', 'never attack')}.`,
    evidence: `No attack in ${counted(games, 'game')}.`,
    path: creaturePath(level, names[0]),
    weight: 0.7,
  }
}

const idleWeapons: Finder = ({ level, heroes }, { weaponUses, games }) => {
  const carried = new Set(heroes.flatMap(({ weapons }) => weapons))
  const idle = placesWhere(level.weapons, (it, at) => carried.has(it) && weaponUses[at] === 0)
  if (idle.length === 0) return
  const names = idle.map((at) => level.weapons[at].name)
  return {
    text: `${subject(names, 'is', 'are')} carried but never used.`,
    evidence: `No use in ${counted(games, 'game')}.`,
    path: ['weapons', idle[0]],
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
    weight: 0.3 + (falls[worst] - others) / games / 2,
  }
}

export const fightFindings = [worstEnemy, hazards, idleEnemies, idleWeapons, frailestHero]
