// What happened in a game, as lines of a log.
import { plainLog, type LogLine as AnyLogLine } from '../../../play/rules'
import type { GameEvent, Thrown } from '../engine/context'

type LogLine = AnyLogLine<Thrown>

const ROLES = { day: 'round', action: 'line', roll: 'line', result: 'detail', end: 'end' } as const

export const logLines = (events: readonly GameEvent[]): LogLine[] =>
  events.map(({ kind, text, roll }) => ({ role: ROLES[kind], text, ...(roll && { roll }) }))

export const totalText = (total: number): string => String(total).replace('-', '−')

/** "3 + 4 + 2 Repair − 1 wounds = 8, needing 6 or more". */
export function rollText({ faces, modifiers, total, needs }: Thrown): string {
  if (total === undefined) return faces.join(', ')
  const terms = modifiers.map(
    ({ why, amount }) => ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)} ${why}`,
  )
  const sum =
    faces.length + terms.length > 1
      ? `${faces.join(' + ')}${terms.join('')} = ${totalText(total)}`
      : totalText(total)
  return needs === undefined ? sum : `${sum}, needing ${needs} or more`
}

export const logText = (lines: readonly LogLine[]): string => plainLog(lines, rollText)
