// Runs after the preview's own script.
{
  // The preview writes a countdown once. Discord keeps it running.
  const wording = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  setInterval(() => {
    for (const countdown of document.querySelectorAll("time.discord-timestamp[data-style=R]")) {
      const seconds = (Date.parse(countdown.dateTime) - Date.now()) / 1000;
      const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? units.at(-1);
      countdown.textContent = wording.format(Math.round(seconds / length), unit);
    }
  }, 250);

  // It draws every emoji 20 px wide. Discord draws them in proportion to their text.
  const sizes = new CSSStyleSheet();
  sizes.replaceSync(`
    .text-display h1 { font-size: 24px; line-height: 33px }
    :is(h1, h2, h3) .custom-emoji { width: 1.375em; height: 1.375em }`);
  document.adoptedStyleSheets.push(sizes);

  // Its list of messages is for debugging a bot, and takes room from the table.
  document.querySelector('#messages-toggle[aria-expanded="true"]')?.click();
  document.activeElement.blur();

  // A command's description, which does not wrap, would push Send off the edge of a phone.
  document.querySelector("#channel-composer").style.gridTemplateColumns = "minmax(0, 1fr)";

  // It lets a new message, or the buttons of a growing hand, slip out of sight below. This keeps to the
  // end of the channel, unless the visitor has scrolled away and nothing new has come since.
  const channel = document.querySelector("#channel-timeline");
  const messages = document.querySelector("#channel-message-list");
  let following = true, handledAt = 0, newest;
  for (const event of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    channel.addEventListener(event, ({ target }) => {
      if (event !== "pointerdown" || target === channel) handledAt = Date.now(); // on the scroll bar
    }, { passive: true });
  }
  setInterval(() => {
    const atTheEnd = channel.scrollHeight - channel.scrollTop - channel.clientHeight < 2;
    const last = messages.lastElementChild?.dataset.messageId;
    if (atTheEnd || last !== newest) following = true;
    if (last !== newest) [newest, handledAt] = [last, 0];
    if (following && !atTheEnd) {
      if (Date.now() - handledAt < 1000) following = false;
      else channel.scrollTop = channel.scrollHeight;
    }
  }, 50);
}
