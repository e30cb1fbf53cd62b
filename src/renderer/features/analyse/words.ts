// Figures as a designer reads them.
import { amountText, counted, percent, percentsApart } from '@shared/base/text'
import type { Job } from '@shared/simulation/analyst'
import { wilson, type Share } from '@shared/simulation/statistics'

/** With fewer games than this, a win rate would mislead. */
export const LEAST_GAMES_TO_SHOW = 20

export const rateText = ({ won, games }: Share): string => percent(won / games)

export const intervalText = (share: Share): string => percentsApart(wilson(share)).join(' to ')

export const partyText = (size: number): string => counted(size, 'Hero', 'Heroes')

/** Reads on from "1,000 games". */
export const withParty = ({ heroes = [] }: Job): string =>
  heroes.length > 0 ? `, with ${partyText(heroes.length)}` : ''

export const perHundred = (value: number): string => amountText(value * 100)
