// <qr-code data-text> draws an invitation, and <qr-camera> reads one.
// Each keeps its picture in a shadow root, where a redraw leaves it alone.
import encodeQR from "qr";
import decodeQR from "qr/decode.js";

const LOOK_MS = 150;
const WIDEST = 800;

class Code extends HTMLElement {
  static observedAttributes = ["data-text"];

  attributeChangedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.innerHTML = encodeQR(this.dataset.text, "svg", { border: 4 });
  }
}

// Only the fragment is used, so no code can lead to another site.
function fragmentIn(video) {
  try {
    const scale = Math.min(WIDEST / video.videoWidth, 1);
    const [width, height] = [video.videoWidth, video.videoHeight].map((n) => Math.round(n * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.drawImage(video, 0, 0, width, height);
    return /#u[0-9A-Za-z-]+/.exec(decodeQR(context.getImageData(0, 0, width, height)))?.[0];
  } catch {
    return undefined;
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
      stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      video.srcObject = stream;
      root.replaceChildren(video);
      await video.play();
      let fragment;
      while (this.isConnected && !fragment) {
        await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
        fragment = fragmentIn(video);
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
