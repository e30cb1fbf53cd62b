import { playBatch, recordGame } from '@shared/registry/analysts'
import { expose } from 'comlink'

expose({ playBatch, recordGame })
