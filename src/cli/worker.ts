// A thread that plays games for `simulate` and `tune`.
import { GAME_SERVICES } from '@shared/simulation/simulate'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { parentPort } from 'node:worker_threads'

expose(GAME_SERVICES, nodeEndpoint(parentPort!))
