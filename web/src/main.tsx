import { render } from "preact";
import { App } from "./App";
import { keepOffline } from "./site/offline";

const root = document.getElementById("app") ?? document.body;
// It says that the page is loading, for as long as the script takes to arrive.
root.replaceChildren();
render(<App />, root);
keepOffline();
