import { playBatch, practise, recordGame } from '@shared/registry/analysts'
import { expose } from 'comlink'

expose({ playBatch, practise, recordGame })
