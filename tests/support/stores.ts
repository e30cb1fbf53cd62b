import { useHost, useRulesets } from '@renderer/state/provided'
import { RULESETS } from '@shared/registry/rulesets'
import { createPinia } from 'pinia'
import { createApp } from 'vue'

/** Gives the test stores of its own, with the real games and no window. */
export const freshStores = (host = {}, pinia = createPinia()) =>
  createApp({}).use(pinia).provide(useHost.key, host).provide(useRulesets.key, RULESETS)
