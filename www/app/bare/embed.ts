// The script of embed.html. The elements come from embed.js, which is loaded before it.
import { startBarePage } from "./page.js";

const query = new URLSearchParams(location.search);
startBarePage({
  controls: query.get("controls") ?? undefined,
  theme: query.get("theme") ?? undefined,
  playground: new URL(".", location.href).href,
});
