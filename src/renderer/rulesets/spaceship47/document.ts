import { SPACESHIP_47 } from '@shared/rulesets/spaceship47/ruleset'
import { documentOf } from '../../shell/document'

export const useSpaceship47 = documentOf(SPACESHIP_47)
