// On a phone the table's notices lie over the seats and the board until they are put away. Those
// that were put away stay so in this tab, known by their words. A refusal is always news.

const table = document.getElementById("table");
const KEY = `notices:${location.pathname}`;
let read = new Set(JSON.parse(sessionStorage.getItem(KEY)));

const notices = () => [...table.querySelectorAll("#notices .notice")];
const wordsOf = (notice) => notice.textContent;

function paint() {
  for (const notice of notices()) notice.toggleAttribute("data-read", read.has(wordsOf(notice)));
}

function putAway(some) {
  read = new Set(some.map(wordsOf));
  sessionStorage.setItem(KEY, JSON.stringify([...read]));
  paint();
}

table.addEventListener("click", ({ target }) => {
  if (target.closest("#hide-notices")) {
    putAway(notices());
    document.getElementById("show-notices").focus();
  } else if (target.closest("#show-notices")) {
    putAway([]);
    document.getElementById("hide-notices").focus();
  }
});

function keepAway() {
  putAway(notices().filter((notice) => read.has(wordsOf(notice)) && !notice.matches(".error")));
}

table.addEventListener("htmx:afterSwap", keepAway);
keepAway();
