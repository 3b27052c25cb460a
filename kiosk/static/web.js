// A word that waits for a web picture asks for it now and then, and gives up quietly.
const FIRST_WAIT = 500;
const LONGEST_WAIT = 5000;
const PATIENCE = 120_000;

class WebPicture extends HTMLElement {
  async connectedCallback() {
    const end = Date.now() + PATIENCE;
    for (let wait = FIRST_WAIT; Date.now() < end; wait = Math.min(wait * 1.5, LONGEST_WAIT)) {
      await new Promise((resume) => setTimeout(resume, wait));
      if (!this.isConnected) return;
      const reply = await fetch(this.dataset.address).catch(() => null);
      if (reply?.status === 200) return this.show(await reply.json());
    }
  }

  show({ image, credit }) {
    const shown = this.parentElement.querySelector("img");
    if (shown) shown.src = image;
    else this.before(Object.assign(new Image(160, 160), { src: image, alt: "" }));
    const credits = document.querySelector(".web-credits");
    if (credits && !credits.textContent.includes(credit)) {
      credits.append(Object.assign(document.createElement("p"), { textContent: credit }));
    }
    this.dispatchEvent(new Event("web-picture", { bubbles: true }));
    this.remove();
  }
}

customElements.define("web-picture", WebPicture);
