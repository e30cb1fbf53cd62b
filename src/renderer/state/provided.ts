// What an entry hands to the app, so that no layer below it need import a game or choose a host.
import type { Host } from '@renderer/host/host'
import type { Thread } from '@shared/base/worker-pool'
import type { Rulesets } from '@shared/level/ruleset'
import type { Playable } from '@shared/play/play-rules'
import { defineStore } from 'pinia'
import { inject, shallowRef, type InjectionKey } from 'vue'

/** The entry calls `app.provide(it.key, value)`. Unlike `inject`, it then works outside a set-up too. */
export function defineProvided<Value>(name: string) {
  const key: InjectionKey<Value> = Symbol(name)
  const useStore = defineStore(name, () => ({ value: shallowRef<unknown>(inject(key)) }))
  return Object.assign(() => useStore().value as Value, { key })
}

export const useHost = defineProvided<Host>('host')

/** Each starts a worker. */
export const useWorkers =
  defineProvided<Record<'games' | 'problems' | 'export' | 'import', () => Thread>>('workers')

/** A feature that needs more of a game than a player does declares that itself. */
export const useRulesets = defineProvided<Rulesets<Playable>>('rulesets')
