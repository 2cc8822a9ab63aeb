// A preview is the answer to a post, so Back would lead from the result to the browser's error page.
// Replacing its entry in the history makes Back fetch the form instead.

history.replaceState(null, "");
