// The one file that goes to a playtester: a built page, with the levels set into it as data.
import { counted, quoted } from '../base/text'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import { DATA_SLOT, dataElement } from './page-data'
import type { Playable } from './play-rules'
import { Refusal } from './rules'

export interface Playtest<Level> {
  /** Absent for a level on its own. */
  campaign?: { title: string; author?: string; briefing?: string }
  levels: Level[]
}

export function playtesterPage<Level>(template: string, playtest: Playtest<Level>): string {
  const parts = template.split(DATA_SLOT)
  if (parts.length !== 2) throw new Error('The playtester’s page was not built properly.')
  return parts.join(dataElement(JSON.stringify(playtest)))
}

/** @throws Refusal naming the first level that cannot be played, and why. */
export function mustBePlayable(
  rulesets: Rulesets<Playable>,
  { campaign, levels }: Playtest<AnyLevel>,
): void {
  if (levels.length === 0) throw new Refusal('The campaign has no levels to play.')
  levels.forEach((level, index) => {
    const [first, ...others] = rulesets[level.ruleset].play.blockers(level)
    if (!first) return
    const title = level.title.trim() && `, ${quoted(level.title.trim())},`
    const which = campaign ? `Level ${index + 1}${title}` : 'The level'
    const more = others.length > 0 ? ` It has ${counted(others.length, 'other error')} too.` : ''
    throw new Refusal(`${which} cannot be played yet. ${first.message}${more}`)
  })
}
