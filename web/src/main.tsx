import { render } from "preact";
import { App } from "./App";

const root = document.getElementById("app") ?? document.body;
// It says that the page is loading, for as long as the rest of the file takes to arrive.
root.replaceChildren();
render(<App />, root);
