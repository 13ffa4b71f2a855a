import { notModelled } from "../core/errors";
import { Rng } from "../core/Rng";
import { host } from "../host";
import { dateTimeLibrary } from "./DateTime";
import { randomLibrary } from "./Random";
import "./sequences";

// These two serve code outside every context. Each context has its own, on its own seed and clock.
host.datatypes.set("Random", randomLibrary(new Rng(0)));
host.datatypes.set(
	"DateTime",
	dateTimeLibrary(() => notModelled("The time of day outside a context")),
);
