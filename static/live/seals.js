// Whispers: NIP-44 between two voices' keys. Python calls these, so all is text.
import { sha256 } from "@noble/hashes/sha2.js";
import { schnorr } from "@noble/secp256k1";
import { hex, utf8 } from "@scure/base";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";

const secretKey = (text) => sha256(utf8.decode(text));

// Multiplying points is slow, and a table has few voices.
const known = new Map();
function once(name, work) {
  if (!known.has(name)) known.set(name, work());
  return known.get(name);
}

const between = (use) => (own, peer, text) => {
  try {
    return use(
      text,
      once(`${own} ${peer}`, () => getConversationKey(secretKey(own), peer)),
    );
  } catch {
    return "";
  }
};

export const seals = {
  public: (own) => once(own, () => hex.encode(schnorr.getPublicKey(secretKey(own)))),
  seal: between(encrypt),
  open: between(decrypt),
};
