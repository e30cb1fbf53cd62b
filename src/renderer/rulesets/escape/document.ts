import { ESCAPE } from '@shared/rulesets/escape/ruleset'
import { documentOf } from '../../shell/document'

export const useEscape = documentOf(ESCAPE)
