<script setup lang="ts">
import DirectionField from '@renderer/features/edit/fields/DirectionField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import { useNotices } from '@renderer/state/notices'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { DOORS, type DoorKind } from '@shared/games/escape/drawing/signs'
import { blastDoorIndex, doorsOf, hangarDoorNews, setDoor } from '@shared/games/escape/edits/doors'
import { linkKey } from '@shared/map/letters'
import { computed } from 'vue'
import { useEscape } from '../../document'
import { TIPS } from '../stock'
import TargetField from './TargetField.vue'

const WAYS = {
  open: 'Open',
  hangar: DOORS.hangar.name,
  blast: DOORS.blast.name,
  door: DOORS.door.name,
  blocked: 'Blocked for good',
}

const props = defineProps<{ path: Path }>()
const [doc, notices] = [useEscape(), useNotices()]
const link = computed(() => doc.level.map.links[props.path[2] as number])
const key = computed(() => linkKey(link.value.between))
const door = computed(() => doorsOf(doc.level).get(key.value))

function choose(way: string) {
  const before = doc.level
  doc.edit('Change the door', (level) => {
    const next = setDoor(level, key.value, way in DOORS ? (way as DoorKind) : undefined)
    return way === 'blocked' ? setField(next, [...props.path, 'state'], way) : next
  })
  const news = hangarDoorNews(before, doc.level)
  if (news) notices.tell(news)
}
</script>

<template>
  <ChoiceInput
    label="The way through"
    :value="door ?? link.state ?? 'open'"
    :options="WAYS"
    @update:value="choose"
  />
  <p v-if="door" class="soft">{{ TIPS[door] }} Until it opens, no one moves or sees through it.</p>
  <TargetField
    v-if="door === 'blast'"
    :path="['blastDoors', blastDoorIndex(doc.level, key), 'target']"
    label="Number to beat, to hotwire it"
  />
  <DirectionField :path />
  <TextField :path="[...path, 'label']" label="Label" placeholder="Such as “chute”" />
</template>
