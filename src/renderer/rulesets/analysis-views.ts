import type { RulesetId } from '@shared/rulesets/ruleset'
import type { AnalysisView } from '../analyse/analysis-view'
import { ESCAPE_VIEW } from './escape/analyse/view'
import { SMUGGLER_VIEW } from './smuggler/analyse/view'
import { SPACESHIP_47_VIEW } from './spaceship47/analyse/view'

export const ANALYSIS_VIEWS: Record<RulesetId, AnalysisView> = {
  spaceship47: SPACESHIP_47_VIEW,
  escape: ESCAPE_VIEW,
  smuggler: SMUGGLER_VIEW,
}
