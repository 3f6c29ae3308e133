// Adds the playground's wording. The bare pages do not import this.
import { addEnglish } from "../api/messages.js";
import catalogue from "../locales/en/app.ftl";

addEnglish(catalogue);
