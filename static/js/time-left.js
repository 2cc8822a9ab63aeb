// A clock's milliseconds, as people read them.

function inWords(count, unit) {
  return count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" });
}

export function timeLeft(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  // With a few minutes' grace, so that three days do not turn into two as soon as they begin.
  const hours = Math.floor((minutes + 5) / 60);
  if (hours >= 48) return inWords(Math.floor(hours / 24), "day");
  if (hours >= 2) return inWords(hours, "hour");
  if (minutes >= 60) return inWords(minutes, "minute");
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
