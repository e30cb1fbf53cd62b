// A thread that plays games for the commands that run bots.
import { playBatch, practise, recordGame } from '@shared/registry/analysts'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { parentPort } from 'node:worker_threads'

expose({ playBatch, practise, recordGame }, nodeEndpoint(parentPort!))
