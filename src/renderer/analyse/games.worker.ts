import { playBatch, recordGame } from '@shared/rulesets/spaceship47/analysis/simulate'
import { expose } from 'comlink'

const services = { playBatch, recordGame }
export type Services = typeof services

expose(services)
