// Labels that the playground and the bare pages share. The script of embed.html has this file's catalogue, and not app.ftl.
import { addEnglish, msg } from "../api/messages.js";
import type { Kind } from "../elements/shared/kinds.js";
import type { Check, Message } from "../generated/types.js";
import catalogue from "../locales/en/embed.ftl";
import type { Attempt } from "./attempt.js";

addEnglish(catalogue);

export const puzzleTitle = (kind: Kind): Message => msg("embed-puzzle", { kind });

export const verdictLabel = (verdict: Check["verdict"]): Message => msg("embed-verdict", { verdict });

export const attemptSummary = ({ moves, verdict, score }: Attempt): Message =>
  score ? msg("embed-predictions", { score }) : msg("embed-attempt", { moves: moves.length, verdict });
