import { SMUGGLER } from '@shared/rulesets/smuggler/ruleset'
import { documentOf } from '../../shell/document'

export const useSmuggler = documentOf(SMUGGLER)
