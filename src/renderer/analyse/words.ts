// Figures as a designer reads them.
import type { Job } from '@shared/playtest/analyst'
import { difference, wilson, type Share } from '@shared/playtest/statistics'
import { counted, percent } from '@shared/text'

/** With fewer games than this, a win rate would mislead. */
export const LEAST_GAMES = 20

export const rateText = ({ won, games }: Share): string => percent(won / games)

export const intervalText = (share: Share): string => wilson(share).map(percent).join(' to ')

/** An average. It never rounds something that happened to 0. */
export function amountText(amount: number): string {
  if (amount === 0) return '0'
  if (amount < 0.005) return '<0.01'
  return amount.toFixed(amount < 0.095 ? 2 : amount < 99.5 ? 1 : 0)
}

export const partyText = (size: number): string => counted(size, 'Hero', 'Heroes')

export const jobText = ({ bot, heroes = [] }: Job): string =>
  `${bot} bot${heroes.length > 0 ? `, ${partyText(heroes.length)}` : ''}`

function signed(change: number): string {
  const size = Math.abs(change * 100).toFixed(1)
  return size === '0.0' ? '0' : `${change < 0 ? '−' : '+'}${size}`
}

export function differenceText(before: Share, after: Share): { verdict: string; detail: string } {
  const { change, interval } = difference(before, after)
  const [low, high] = interval
  return {
    verdict: low > 0 ? 'Easier now' : high < 0 ? 'Harder now' : 'No clear difference',
    detail: `${signed(change)} points, likely ${signed(low)} to ${signed(high)}`,
  }
}
