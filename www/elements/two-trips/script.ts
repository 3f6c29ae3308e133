// The entry of dist/two-trips.js.
import { defineLast } from "../define.js";
import { TwoTrips } from "./element.js";

defineLast("trips", TwoTrips);
