// The service worker, and what needs it: push, and the badge on the site's icon. Browsers offer one
// only over HTTPS and on localhost. The site works without.

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

function setBadge() {
  const count = document.querySelector("[data-waiting]")?.dataset.waiting;
  if (count) navigator.setAppBadge?.(Number(count)).catch(() => {});
}

addEventListener("htmx:afterSwap", setBadge);
setBadge();

async function subscribe(applicationServerKey) {
  // First of all, since Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return {};
  const { pushManager } = await navigator.serviceWorker.ready;
  // The site does not know the one that the browser may still have, so it may well be dead.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, ...keys };
}

// Without a subscription the form is sent all the same, and its answer says what the browser needs.
addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.pushKey || event.defaultPrevented) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const found = await subscribe(form.dataset.pushKey).catch(() => ({}));
  for (const [name, value] of Object.entries(found)) form.elements[name].value = value;
  form.ariaBusy = null;
  form.submit();
});
