// Adds the text that the three elements share.
import { addEnglish } from "../../api/messages.js";
import catalogue from "../../locales/en/elements.ftl";

addEnglish(catalogue);
