import type { AnyLevel } from '@shared/level/ruleset'
import { RULESETS } from '@shared/registry/rulesets'
import { expose } from 'comlink'

expose((level: AnyLevel) => RULESETS[level.ruleset].checks.reviewLevel(level))
