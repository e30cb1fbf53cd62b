import type { AnalysisView } from '@renderer/features/analyse/analysis-view'
import { ESCAPE_VIEW } from '@renderer/games/escape/analyse/view'
import { SMUGGLER_VIEW } from '@renderer/games/smuggler/analyse/view'
import { SPACESHIP_47_VIEW } from '@renderer/games/spaceship47/analyse/view'
import type { RulesetId } from '@shared/level/ruleset'

export const ANALYSIS_VIEWS: Record<RulesetId, AnalysisView> = {
  spaceship47: SPACESHIP_47_VIEW,
  escape: ESCAPE_VIEW,
  smuggler: SMUGGLER_VIEW,
}
