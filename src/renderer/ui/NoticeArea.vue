<script setup lang="ts">
import { CircleAlert, Info } from '@lucide/vue'
import { useNotices, type Notice } from '@renderer/state/notices'
import { computed } from 'vue'
import IconButton from './IconButton.vue'

const notices = useNotices()
const shown = computed(() =>
  [notices.failure, notices.passing].filter((notice) => notice !== undefined),
)

function accept(notice: Notice) {
  notices.dismiss(notice)
  return notice.offer?.accept()
}
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-for="notice in shown"
      :key="notice.tone"
      class="notice floating row"
      :class="notice.tone"
      :role="notice.tone === 'failure' ? 'alert' : 'status'"
    >
      <Info v-if="notice.tone === 'news'" />
      <CircleAlert v-else :class="notice.tone === 'failure' ? 'danger' : 'caution'" />
      <p class="grow">{{ notice.text }}</p>
      <button v-if="notice.offer" @click="accept(notice)">{{ notice.offer.label }}</button>
      <IconButton label="Dismiss" @click="notices.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: absolute;
  inset: auto 0.7rem 3.4rem;
  z-index: 10;
  display: grid;
  justify-items: center;
  gap: 0.4rem;
  pointer-events: none;
}

.notice {
  max-width: min(42rem, 100%);
  gap: 0.6rem;
  padding: 0.35rem 0.35rem 0.35rem 0.8rem;
}

.notice p {
  flex: 1 1 auto;
}

@container window (width < 52rem) {
  .notices {
    inset-inline: 0.2rem;
  }

  .notice {
    gap: 0.3rem;
    padding: 0.2rem 0.1rem 0.2rem 0.4rem;
    font-size: var(--small);
    line-height: 1.2;
  }

  .news > .lucide {
    display: none;
  }
}

/* A click meant for the map goes through the words. */
.notice button,
.failure {
  flex: none;
  pointer-events: auto;
}

.failure {
  border: 2px solid var(--danger);
}
</style>
