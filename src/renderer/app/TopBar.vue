<script setup lang="ts">
import { useRewrites } from '@renderer/features/campaign/rewrites'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import CommandButton from '@renderer/ui/CommandButton.vue'

const APPLY = 'Apply to other levels'

const rewrites = useRewrites()
const [commands, doc, files, view] = [useCommands(), useDocument(), useFiles(), useWindow()]
const campaign = useCampaign()
const tip = (verb: string, edit?: string) =>
  view.mode !== 'play' && edit ? `${verb}: ${edit}` : verb
</script>

<template>
  <header class="top-bar">
    <div class="row side">
      <CommandButton :command="campaign.isOpen ? 'campaign-back' : 'close-level'" icon-only />
      <h1 class="clipped">{{ files.title }}</h1>
      <span v-if="files.isUnsaved" class="unsaved" title="Unsaved changes">•</span>
      <span class="soft clipped state">
        {{ files.isUnsaved ? 'Unsaved changes' : (files.file?.name ?? 'Not saved to a file yet') }}
      </span>
    </div>
    <nav class="row modes" aria-label="Modes">
      <CommandButton
        v-for="{ id } in commands.named('mode-')"
        :key="id"
        :command="id"
        class="quiet"
      />
    </nav>
    <div class="row side end">
      <CommandButton
        v-if="
          campaign.isOpen &&
          campaign.origin.file &&
          view.mode === 'edit' &&
          commands.named('campaign-apply').length > 0
        "
        command="campaign-apply"
        label="Apply to other levels…"
        aria-label="Apply to other levels…"
        class="quiet apply"
      />
      <CommandButton command="palette" icon-only />
      <CommandButton
        command="undo"
        icon-only
        :tip="tip('Undo', rewrites.canUndo ? APPLY : doc.undoLabel)"
      />
      <CommandButton
        command="redo"
        icon-only
        :tip="tip('Redo', rewrites.canRedo ? APPLY : doc.redoLabel)"
      />
      <CommandButton command="save" aria-label="Save" />
    </div>
  </header>
</template>

<style scoped>
.top-bar {
  display: flex;
  gap: 0.8rem;
}

.side {
  flex: 1 1 0;
  gap: 0.6rem;
}

.end {
  justify-content: flex-end;
  gap: 0.3rem;
  min-width: max-content;
}

.state {
  flex: 1 1 0;
}

.unsaved {
  display: none;
}

.modes {
  flex: none;
  gap: 0.15rem;
  font-weight: 700;
}

@container window (width < 72rem) {
  .apply :deep(span) {
    display: none;
  }
}

@container window (width < 52rem) {
  .side {
    gap: 0.2rem;
  }

  .unsaved {
    display: inline;
  }

  .state,
  .end :deep(span),
  .modes :deep(.lucide) {
    display: none;
  }
}
</style>
