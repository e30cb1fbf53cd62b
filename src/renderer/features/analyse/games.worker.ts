import { playBatch, recordGame } from '@shared/simulation/simulate'
import { expose } from 'comlink'

const services = { playBatch, recordGame }
export type Services = typeof services

expose(services)
