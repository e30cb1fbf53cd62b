import type { DraftRequests, KeptDraft } from '@shared/host/persistence'
import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval'

const [DRAFT, PICTURE] = ['draft/', 'picture/']

/** Unsaved work in IndexedDB. A draft and its picture change together or not at all. */
export function browserDrafts(): DraftRequests {
  let opened: UseStore | undefined
  const store = () => (opened ??= createStore('spaceship47', 'drafts'))
  return {
    async keepDraft(id, draft, newPicture) {
      const entries: [string, unknown][] = [[DRAFT + id, { ...draft, id, time: Date.now() }]]
      if (newPicture || !draft.pictureId) entries.push([PICTURE + id, newPicture])
      await setMany(entries, store())
    },
    dropDraft: async (id) => delMany([DRAFT + id, PICTURE + id], store()),
    async drafts() {
      const names = (await keys<string>(store())).filter((name) => name.startsWith(DRAFT))
      // Another tab may drop one in between.
      return (await getMany<KeptDraft>(names, store())).filter((draft) => !!draft)
    },
    draftPicture: async (id) => get<string>(PICTURE + id, store()),
  }
}
