// Runs after the preview's own script.
{
  // The preview writes a countdown once. Discord keeps it running.
  const wording = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  setInterval(() => {
    for (const countdown of document.querySelectorAll("time.discord-timestamp")) {
      const seconds = (Date.parse(countdown.dateTime) - Date.now()) / 1000;
      const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? units.at(-1);
      countdown.textContent = wording.format(Math.round(seconds / length), unit);
    }
  }, 250);

  // Its list of messages is for debugging a bot, and takes room from the table.
  document.querySelector('#messages-toggle[aria-expanded="true"]')?.click();
}
