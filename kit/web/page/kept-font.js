// The font that she gave the one file, which has none for East Asian names. It is no pupil's, so it may be stored.

/** @import { SentFile } from "./files.js" */

const [DATABASE, STORE, KEY] = ["kitgen", "files", "font"];

/** The site fetches such a font, and `kitgen web` has the computer's own. */
export const keepsFont = location.protocol === "file:";

/** The one that is stored, as far as this tab knows. @type {SentFile | undefined} */
let kept;

/** Gives nothing where the browser stores nothing. @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use @returns {Promise<any>} */
function inStore(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ database) => {
      const transaction = database.transaction(STORE, mode);
      const request = use(transaction.objectStore(STORE));
      database.close();
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    })
    .catch(() => undefined);
}

export async function recallFont() {
  const font = keepsFont && (await inStore("readonly", (store) => store.get(KEY)));
  if (typeof font?.name === "string" && typeof font.data === "string") kept = font;
  return kept;
}

/** @param {SentFile} font */
export async function keepFont(font) {
  if (keepsFont && font !== kept && (await inStore("readwrite", (store) => store.put(font, KEY)))) kept = font;
}

/** @param {SentFile | undefined} font */
export const isKept = (font) => Boolean(font) && font === kept;

export function forgetFont() {
  kept = undefined;
  if (keepsFont) inStore("readwrite", (store) => store.delete(KEY));
}
