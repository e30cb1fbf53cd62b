import { reviewLevel } from '@shared/rulesets/spaceship47/checks/problems'
import { expose } from 'comlink'

expose(reviewLevel)
