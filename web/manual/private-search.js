// mdBook puts what is searched for into the address and into the links of its results, where the host would see it.

const withoutQuery = (address) => Object.assign(new URL(address, location.href), { search: "" }).href;

for (const change of ["pushState", "replaceState"]) {
  history[change] = (state, title, address) =>
    History.prototype.replaceState.call(history, state, title, withoutQuery(address ?? location.href));
}

const results = document.getElementById("mdbook-searchresults");
new MutationObserver(() => {
  for (const link of results.querySelectorAll("a")) link.href = withoutQuery(link.href);
}).observe(results, { childList: true });
