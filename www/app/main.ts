// The entry of the playground. A file that is saved from offline.html carries the same script, and shows one puzzle with it.
import "../elements/embed.js";
import { enableWorkbooks } from "../elements/two-trips/groups/view.js";
import { startBarePage } from "./bare/page.js";
import { Playground } from "./playground.js";

enableWorkbooks(async (rows) => (await import("./write-workbook.js")).toWorkbook(rows));

const { dataset } = document.body;
if (dataset.state) startBarePage(dataset);
else void new Playground().start();
