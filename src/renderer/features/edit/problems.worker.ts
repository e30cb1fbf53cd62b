import { reviewLevel } from '@shared/registry/reviews'
import { expose } from 'comlink'

expose(reviewLevel)
