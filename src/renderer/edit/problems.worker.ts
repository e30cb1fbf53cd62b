import { reviewLevel } from '@shared/rulesets/reviews'
import { expose } from 'comlink'

expose(reviewLevel)
