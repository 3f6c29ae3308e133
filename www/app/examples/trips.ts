import { msg, t } from "../../api/messages.js";
import { NO_GROUPS } from "../../elements/two-trips/groups/view.js";
import type { TwoTripsElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import type { Example } from "./example.js";

const OFFICE = `Apollo: Amara, Ben, Chloe
Beacon: Chloe, Dmitri
Cedar: Dmitri, Elif, Farid
Delta: Ben, Grace
Ember: Grace, Hiro, Ingrid, Jonas
Fjord: Jonas, Kavya
Garnet: Kavya, Liam, Elif
Harbour: Farid, Marta
Iris: Marta, Noor
Juno: Noor, Oscar, Priya
Kite: Priya, Amara
Lark: Oscar, Quentin
Maple: Quentin, Rosa
Nova: Rosa, Samir, Marta
Opal: Hiro, Tess
Pine: Tess, Umar
Quill: Umar, Vera
Reed: Vera, Ingrid
Sage: Liam, Wen
`;

function example(name: Message, pairs: string, more: Partial<TwoTripsElement> = {}): Example<TwoTripsElement> {
  return { name, properties: { pairs, ...NO_GROUPS, format: undefined, balance: false, ...more } };
}

/** The two that are about a method also open it. */
export const examples: Example<TwoTripsElement>[] = [
  example(msg("app-example-path"), "{(1,2),(2,3),(3,4)}"),
  example(msg("app-example-odd-cycle"), "Ann-Bob Bob-Cy Cy-Dee Dee-Eve Eve-Ann Bob-Fay Fay-Gus Gus-Cy Eve-Hal"),
  example(msg("app-example-components"), "Ann: Bob, Cy, Dee\nEve: Fay, Gus, Hal\nIda: Fay, Gus\nJo: Kim, Leo\nMax"),
  {
    name: msg("app-example-office"),
    // The reader may not know the language's word for a project.
    chosen: { format: "teams" },
    // It is written when it is chosen, so that it is in the page's language.
    get properties(): Partial<TwoTripsElement> {
      const pairs = OFFICE.replace(/^\w+/gm, (name) => t("app-example-project", { name }));
      return example(this.name, pairs).properties;
    },
  },
  example(msg("app-example-greedy"), "Ann-Bob Eve-Fay Bob-Cy Cy-Dee Dee-Eve", { mode: "watch", method: "greedy" }),
  example(
    msg("app-example-backtracking"),
    "Ann-Bob Cy-Dee Eve-Fay Gus-Hal Ida-Jo Kim-Leo Max-Ned Oli-Pam Raj-Sam Tom-Uma Ann-Vic Vic-Wes Wes-Cy",
    { mode: "watch", method: "backtracking" },
  ),
];
