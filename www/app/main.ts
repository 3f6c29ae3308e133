// The playground page.
import "../elements/embed.js";
import { offerExamples } from "./examples/index.js";
import { listenToTabs } from "./tabs.js";

listenToTabs();
for (const section of document.querySelectorAll<HTMLElement>('[role="tabpanel"]')) offerExamples(section);
