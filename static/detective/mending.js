/** Puts the story's object right when the player has it in sight, and again at each tap. The CSS does the rest. */

const SHARE_IN_SIGHT = 0.6;

class StoryMending extends HTMLElement {
  #watcher = new IntersectionObserver(
    (sightings) => {
      if (sightings.some((one) => one.intersectionRatio >= SHARE_IN_SIGHT)) this.classList.add("is-seen");
    },
    { threshold: SHARE_IN_SIGHT },
  );

  connectedCallback() {
    this.#watcher.observe(this);
    this.onclick = () => {
      this.classList.remove("is-seen");
      // Laying it out in between starts the animations anew.
      this.getBoundingClientRect();
      this.classList.add("is-seen");
    };
  }

  disconnectedCallback() {
    this.#watcher.disconnect();
  }
}

customElements.define("story-mending", StoryMending);
