import ApplyDialog from '@renderer/games/spaceship47/edit/campaign/ApplyDialog.vue'
import type { RulesetId } from '@shared/level/ruleset'
import type { Component } from 'vue'

/** "Apply to other levels", in the rulesets whose levels have something to share. */
export const APPLY_DIALOGS: Record<RulesetId, Component | undefined> = {
  spaceship47: ApplyDialog,
  escape: undefined,
  smuggler: undefined,
}
