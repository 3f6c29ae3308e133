// Adds the wording of <code-challenge>.
import { addEnglish } from "../api/messages.js";
import catalogue from "../locales/en/challenge.ftl";

addEnglish(catalogue);
