import { GAME_SERVICES } from '@shared/simulation/simulate'
import { expose } from 'comlink'

expose(GAME_SERVICES)
