// A table's two keys, and the Nostr events that they seal and open.
// Plain http has no crypto.subtle, so all of this comes from libraries.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hashes, schnorr } from "@noble/secp256k1";
import { base64, hex, utf8 } from "@scure/base";

hashes.sha256 = sha256;

export const KIND = 30078;
const AUTH = 22242;
const KEPT_FOR = 45 * 24 * 3600;

export function keysOf(secret) {
  const derive = (use, length) =>
    hkdf(sha256, utf8.decode(secret), utf8.decode("unshakable"), utf8.decode(use), length);
  const { secretKey, publicKey } = schnorr.keygen(derive("sign", 48));
  const [pubkey, key] = [hex.encode(publicKey), derive("encrypt", 32)];

  // The voice and the date are authenticated, so a relay can change neither, and there is no need
  // to check a signature.
  const cipher = (voice, at) => managedNonce(xchacha20poly1305)(key, utf8.decode(`${voice} ${at}`));

  function signed(kind, at, tags, content) {
    const id = sha256(utf8.decode(JSON.stringify([0, pubkey, at, kind, tags, content])));
    const sig = hex.encode(schnorr.sign(id, secretKey));
    return { id: hex.encode(id), pubkey, created_at: at, kind, tags, content, sig };
  }

  return {
    pubkey,

    seal(voice, at, { revision, text }) {
      const content = base64.encode(cipher(voice, at).encrypt(utf8.decode(`${revision}\n${text}`)));
      const tags = [
        ["d", voice],
        ["expiration", `${at + KEPT_FOR}`],
      ];
      return signed(KIND, at, tags, content);
    },

    // Null for anything that was not sealed with this table's key.
    open(event) {
      try {
        const [, voice] = event.tags.find(([name]) => name === "d");
        const at = event.created_at;
        const plain = utf8.encode(cipher(voice, at).decrypt(base64.decode(event.content)));
        const [, revision, text] = /^(\d{1,12})\n(.*)$/s.exec(plain);
        const sound = /^[0-9A-Z]{12}$/.test(voice) && Number.isSafeInteger(at);
        return sound ? { id: event.id, at, voice, revision: Number(revision), text } : null;
      } catch {
        return null;
      }
    },

    answer(url, challenge, at) {
      const tags = [
        ["relay", url],
        ["challenge", challenge],
      ];
      return signed(AUTH, at, tags, "");
    },
  };
}
