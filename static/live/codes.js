// <qr-code data-text> draws an invitation, and <qr-camera> reads one.
// Each keeps its picture in a shadow root, where a redraw leaves it alone.
import encodeQR from "qr";
import decodeQR from "qr/decode.js";

const LOOK_MS = 150;
const WIDEST = 1080;
const CAMERA = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };

class Code extends HTMLElement {
  static observedAttributes = ["data-text"];

  attributeChangedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    // A screen does not smudge, so larger squares are worth more than error correction.
    root.innerHTML = encodeQR(this.dataset.text, "svg", { border: 4, ecc: "low" });
  }
}

// The square in the middle, which is what the player sees, with all the detail that it has.
function decoded(video) {
  const { videoWidth, videoHeight } = video;
  const side = Math.min(videoWidth, videoHeight);
  const size = Math.min(side, WIDEST);
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = canvas.getContext("2d");
  const [x, y] = [(videoWidth - side) / 2, (videoHeight - side) / 2];
  context.drawImage(video, x, y, side, side, 0, 0, size, size);
  return decodeQR(context.getImageData(0, 0, size, size));
}

async function detected(video) {
  const codes = await new globalThis.BarcodeDetector({ formats: ["qr_code"] }).detect(video);
  return codes.map((each) => each.rawValue).join(" ");
}

// Only the fragment is used, so no code can lead to another site.
async function fragmentIn(video) {
  for (const read of [detected, decoded]) {
    try {
      const [fragment] = /#u[0-9A-Za-z-]+/.exec(await read(video));
      return fragment;
    } catch {
      // There is no code in this frame, or the browser has no reader of its own.
    }
  }
}

class Camera extends HTMLElement {
  async connectedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    const video = Object.assign(document.createElement("video"), {
      muted: true,
      playsInline: true,
    });
    video.part = "picture";
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
      video.srcObject = stream;
      root.replaceChildren(video);
      await video.play();
      let fragment;
      while (this.isConnected && !fragment) {
        await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
        fragment = await fragmentIn(video);
      }
      if (fragment && this.isConnected) location.hash = fragment;
    } catch {
      root.textContent = this.dataset.refused;
    } finally {
      for (const track of stream?.getTracks() ?? []) track.stop();
    }
  }
}

customElements.define("qr-code", Code);
customElements.define("qr-camera", Camera);
