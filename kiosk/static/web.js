// A word that waits for a web picture asks for it now and then, and gives up quietly.
const FIRST_WAIT = 500;
const LONGEST_WAIT = 5000;
const PATIENCE = 120_000;

class WebPicture extends HTMLElement {
  async connectedCallback() {
    const end = performance.now() + PATIENCE;
    for (let wait = FIRST_WAIT; performance.now() < end; wait = Math.min(wait * 1.5, LONGEST_WAIT)) {
      await new Promise((resume) => setTimeout(resume, wait));
      if (!this.isConnected) return;
      const reply = await fetch(this.dataset.address).catch(() => null);
      if (reply?.status === 200) return this.show(await reply.json());
    }
  }

  show({ image, caption, credit }) {
    const tile = this.parentElement;
    Object.assign(tile.querySelector("img"), { src: image, alt: "" });
    // The image that is replaced was the word itself.
    if (!tile.querySelector("figcaption")) {
      tile.append(Object.assign(document.createElement("figcaption"), { textContent: caption }));
    }
    const credits = this.closest(":has(.web-credits)").querySelector(".web-credits");
    for (const part of credit.split("; ")) {
      if (credits.textContent.includes(part)) continue;
      credits.append(Object.assign(document.createElement("p"), { textContent: part }));
    }
    this.remove();
  }
}

customElements.define("web-picture", WebPicture);
