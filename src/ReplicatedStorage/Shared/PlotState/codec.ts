import { type Codec, type Fields, int, list, oneOf, optional, struct, subsetOf, union, varint } from "shared/Codec";
import { recipeCodec } from "shared/Codec/cases";
import { Colors } from "shared/Config/Colors";
import { CUSTOMER_NAMES, Customers } from "shared/Config/Customers";
import { Devices } from "shared/Config/Devices";
import { Rack } from "shared/Config/Economy";
import { EMPLOYEE_NAMES, SpeedTiers } from "shared/Config/Employees";
import { plotCount } from "shared/Config/Layout";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { Capacity } from "shared/Config/Shop";
import { Steps } from "shared/Config/Steps";
import { Stickers } from "shared/Config/Stickers";
import type { OrderRequest, OrderSpec } from "shared/Types";
import {
	AREAS,
	type FinishedCase,
	MAX_ORDER_ID,
	type Order,
	ORDER_STATES,
	type Place,
	type PlotUpdate,
	type RackCase,
	type ShopEvent,
	type ShopState,
	type TimedEvent,
} from "./model";

const id = int(1, MAX_ORDER_ID);
const state = oneOf(ORDER_STATES);
const spot = int(0, Capacity.expanded.seats - 1);
const slot = int(0, Rack.maxSlots - 1);
const tick = varint(12);
const workSec = oneOf(SpeedTiers.map((tier) => tier.workSec));
const names = list(oneOf(EMPLOYEE_NAMES));
const color = optional(oneOf(Colors.ids));
const place = struct<Place>({ area: oneOf(AREAS), spot });

const spec: Fields<OrderSpec> = {
	customerType: oneOf(Customers.ids),
	look: int(0, CUSTOMER_NAMES.size() - 1),
	device: oneOf(Devices.ids),
	steps: subsetOf(Steps.ids),
	pairIndex: optional(oneOf([1, 2])),
	request: struct<OrderRequest>({
		shape: optional(oneOf(Shapes.ids)),
		baseColor: color,
		finish: optional(oneOf(["matte", "glossy"])),
		pattern: optional(oneOf(Patterns.ids)),
		patternColor: color,
		sticker: optional(oneOf(Stickers.ids)),
	}),
};

const finished: Fields<FinishedCase> = { recipe: recipeCodec, stars: int(1, 3) };

const snapshot = struct<ShopState>({
	clock: tick,
	staff: names,
	rack: list(struct<RackCase>({ slot, recipe: recipeCodec })),
	orders: list(
		struct<Order>({
			...spec,
			id,
			state,
			since: tick,
			place,
			cameFrom: place,
			movedAt: tick,
			workSec: optional(workSec),
			finished: optional(struct<FinishedCase>(finished)),
		}),
	),
});

const event = union<ShopEvent>({
	arrived: { id, order: struct<OrderSpec>(spec) },
	moved: { id, state, spot: optional(spot) },
	assigned: { id, employee: spot, workSec },
	finished: { id, ...finished },
	left: { id },
	staffed: { names },
	racked: { slot, recipe: optional(recipeCodec) },
	closed: {},
});

/** One PlotState packet. */
export const updatesCodec: Codec<readonly PlotUpdate[]> = list(
	struct<PlotUpdate>({
		plotId: int(1, plotCount),
		snapshot: optional(snapshot),
		events: list(struct<TimedEvent>({ after: varint(6), event })),
	}),
);
