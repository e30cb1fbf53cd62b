import type { RulesetId } from '@shared/rulesets/ruleset'
import type { Component } from 'vue'
import ApplyDialog from '../rulesets/spaceship47/campaign/ApplyDialog.vue'

/** "Apply to other levels", in the rulesets whose levels have something to share. */
export const APPLY_DIALOGS: Record<RulesetId, Component | undefined> = {
  spaceship47: ApplyDialog,
  escape: undefined,
  smuggler: undefined,
}
